// How hard each of a set's items was.
import { setForGame, wasHelped, type ItemSet } from '#protocol';
import { itemName, type Content } from 'parlour/core';
import { untranslated } from '../english.js';
import type { Try } from './tries.js';

/** How one pupil did with one item, over all the tries that count. */
export interface Outcome {
  right: number;
  wrong: number;
  /** Each once. */
  confusedWith: string[];
}

export interface ItemResult {
  id: string;
  /** As it was when these results were made. */
  name: string;
  /** It had no words, so its name is not the set's own. */
  wordless: boolean;
  /** What has become of it since. */
  since?: 'edited' | 'removed';
  picture?: string;
  /** By the pupil's id, for those who were asked it. */
  outcomes: Map<string, Outcome>;
  /** How many of those got it wrong at least once. */
  missedBy: number;
  /** What was given in its place and by how many pupils, the commonest first. */
  confusions: { text: string; pupils: number }[];
}

/** Swapping two columns changes no item. */
const wordsOf = (name: string): string => name.split(' – ').sort().join('\n');

/** Gives what has become of an item that a game once named so. */
function changesIn(
  set: ItemSet,
  contents: Map<string, Content>,
): (game: string, id: string, name: string) => ItemResult['since'] {
  const ids = new Set(set.items.map(({ id }) => id));
  const names = new Map<string, Map<string, string>>();
  for (const [game, content] of contents) {
    const { items } = setForGame(set, game, content).set;
    names.set(game, new Map(items.map((item) => [item.id, itemName(item)])));
  }
  return (game, id, name) => {
    if (!ids.has(id)) return 'removed';
    // Of a game that has left the shelf, there is no telling.
    const now = names.has(game) ? names.get(game)!.get(id) : name;
    // Words may have been added, such as a picture's description.
    const isSame =
      now !== undefined &&
      name.split(' – ').every((words) => !words || now.split(' – ').includes(words));
    return isSame ? undefined : 'edited';
  };
}

function confusionsOf(outcomes: Outcome[]): ItemResult['confusions'] {
  const counts = new Map<string, number>();
  for (const text of outcomes.flatMap(({ confusedWith }) => confusedWith))
    counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts]
    .map(([text, pupils]) => ({ text, pupils }))
    .sort((a, b) => b.pupils - a.pupils);
}

/** The share who missed it, as if one more had got it right. So 9 of 10 is harder than 1 of 1. */
const hardness = ({ missedBy, outcomes }: ItemResult): number => missedBy / (outcomes.size + 1);

/** Each item that anyone was asked without help, the hardest first. `contents` are by the games' ids. */
export function itemResults(
  set: ItemSet,
  contents: Map<string, Content>,
  tries: Try[],
  t = untranslated,
): ItemResult[] {
  const changeOf = changesIn(set, contents);
  const items = new Map<string, Pick<ItemResult, 'id' | 'name' | 'since' | 'outcomes'>>();
  for (const { userId, game, report } of tries.filter((one) => !wasHelped(one))) {
    for (const { item: id, name, right, wrong, confusedWith = [] } of report!.items) {
      if (!right && !wrong) continue;
      const since = changeOf(game, id, name);
      // Two games may name one item differently.
      const key = since ? `${id} ${wordsOf(name)}` : id;
      if (!items.has(key)) items.set(key, { id, name, since, outcomes: new Map() });
      const { outcomes } = items.get(key)!;
      const before = outcomes.get(userId) ?? { right: 0, wrong: 0, confusedWith: [] };
      outcomes.set(userId, {
        right: before.right + right,
        wrong: before.wrong + wrong,
        confusedWith: [...new Set([...before.confusedWith, ...confusedWith])],
      });
    }
  }

  const places = new Map(set.items.map(({ id }, at) => [id, at]));
  const placeOf = ({ id }: ItemResult): number => places.get(id) ?? set.items.length;
  const results = [...items.values()].map((item): ItemResult => {
    const at = item.since ? undefined : places.get(item.id)!;
    const values = at === undefined ? [] : Object.values(set.items[at].cells);
    const outcomes = [...item.outcomes.values()];
    return {
      ...item,
      name:
        item.name ||
        (at === undefined ? t('An item with no words') : t('Row {row}', { row: at + 1 })),
      wordless: !item.name,
      picture: values.find(({ picture }) => picture)?.picture,
      missedBy: outcomes.filter(({ wrong }) => wrong).length,
      confusions: confusionsOf(outcomes),
    };
  });
  return results.sort((a, b) => hardness(b) - hardness(a) || placeOf(a) - placeOf(b));
}

/** In whole percent. */
export const shareMissed = ({ missedBy, outcomes }: ItemResult): number =>
  Math.round((100 * missedBy) / outcomes.size);
