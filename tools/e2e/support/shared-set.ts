import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Frame, Page } from 'puppeteer-core';
import { eventually, find } from './site.js';

/** Each is the portal's icon with another last byte. */
const MEDIA = [0, 1, 2].map((last) => {
  const bytes = Buffer.concat([readFileSync('apps/portal/public/icon-192.png'), Buffer.of(last)]);
  const name = `media/${createHash('sha256').update(bytes).digest('hex')}.png`;
  return { name, base64: bytes.toString('base64') };
});

export const TITLE = '</title></script><!-- ]]> & \u2028 ñ';
export const PAIRS = [
  ['dog', 'perro'],
  ['</script><!--', 'niño'],
  ['cat', '犬'],
];

/** A set that Memory plays face up. Its first sides are words, or pictures that those describe. */
export function setOf(id: string, pairs = PAIRS, kind: 'text' | 'picture' = 'text'): object {
  const columns = [
    { id: 'a', name: 'English', kind },
    { id: 'b', name: 'Spanish', kind: 'text' },
  ];
  const items = pairs.map(([a, b], at) => ({
    id: `i${at}`,
    cells: {
      a: { text: a, ...(kind === 'picture' && { picture: MEDIA[at].name }) },
      b: { text: b },
    },
  }));
  const games = { memory: { fields: {}, attributes: { 'face-up': '' } } };
  return { id, title: TITLE, lang: 'es', columns, items, games };
}

/** Puts a guest's sets in the portal's database, with their pictures. */
export async function storeSets(page: Page, sets: object[]): Promise<void> {
  await page.evaluate(
    async (sets, media) => {
      const opening = indexedDB.open('parlour');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction(['sets', 'media'], 'readwrite');
      for (const set of sets)
        writing.objectStore('sets').put({ id: set.id, userId: 'guest', set, changedAt: 1 });
      for (const file of media) writing.objectStore('media').put(file);
      await new Promise((resolve) => (writing.oncomplete = resolve));
      opening.result.close();
    },
    sets,
    MEDIA,
  );
}

/** Clicks face-up cards by what they say, two for each move. */
export async function pick(scope: Page | Frame, ...faces: string[]): Promise<void> {
  for (const face of faces)
    await (await find(scope, `[role=gridcell][aria-label*=", ${face},"]`)).click();
}

/** Begins a game with a wrong try at "dog", and waits until cards can be picked again. */
export async function missDog(scope: Page | Frame): Promise<void> {
  await pick(scope, 'dog', 'niño');
  const frame = await find(scope, '.frame');
  await eventually(() =>
    frame.evaluate(
      (game) => /Moves\s*1/.test(game.textContent) && !game.querySelector('.no-match'),
    ),
  );
}
