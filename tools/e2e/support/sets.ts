import { newSetId, setForGame, type ItemSet, type Manifest } from '#protocol';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { cellName, createMatch, type GameRecord } from 'parlour/core';
import { rules } from 'parlour/memory/rules';

const { content } = JSON.parse(
  readFileSync('dist/portal/embed/memory-game.json', 'utf8'),
) as Manifest;

/** A set of pairs, each written as `dog perro`. */
export const setOfPairs = (title: string, pairs: string[]): ItemSet => ({
  id: newSetId(),
  title,
  lang: 'es',
  columns: ['en', 'es'].map((id) => ({ id, name: id, kind: 'text' })),
  items: pairs.map((pair, at) => {
    const [en, es] = pair.split(' ');
    return { id: `i${at}`, cells: { en: { text: en }, es: { text: es } } };
  }),
  games: {},
});

/** A file as the API names it, and its bytes. */
export function setFile(fill: number, size: number): { file: string; body: Blob } {
  const bytes = Buffer.alloc(size, fill);
  return {
    file: `${createHash('sha256').update(bytes).digest('hex')}.png`,
    body: new Blob([bytes]),
  };
}

/** A finished game of face-up Memory. `mistakes` gives, for a word, what is first picked with it if that is there. */
export function setGame(
  set: ItemSet,
  mistakes: Record<string, string> = {},
): { record: GameRecord; score: number } {
  const options = { set: setForGame(set, 'memory', content!).set, faceUp: true };
  const match = createMatch(rules, { options });
  const left = new Map(Object.entries(mistakes));
  while (!match.status().over) {
    match.advance(2000);
    const { fronts, owners, ...size } = match.view();
    const texts = fronts!.map((front, card) => (owners[card] === null ? front!.text : undefined));
    const { en, es } = set.items.find(({ cells }) => texts.includes(cells.en.text))!.cells;
    const mistake = left.get(en.text);
    left.delete(en.text);
    for (const text of [en.text, mistake && texts.includes(mistake) ? mistake : es.text])
      match.play(cellName(texts.indexOf(text), size));
  }
  return { record: match.record() as unknown as GameRecord, score: match.result().score };
}
