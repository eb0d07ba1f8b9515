import { readBackup, readManifest } from '#protocol';
import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { createMatch, createRandom, replay } from 'parlour/core';
import { rules as fourPics } from 'parlour/four-pics/rules';
import { readClassList } from '../../libs/store/src/class-lists/class-list.js';
import { readTable } from '../../libs/store/src/class-lists/table.js';
import { mutate } from './mutate.js';
import { KINDS, outcomeOf, randomGame } from './random-games.js';

const EACH = 20_000;

const pictures = ['a', 'b', 'c', 'd'].map((name) => ({
  src: `https://example.org/${name}.jpg`,
  alt: `Picture ${name}`,
}));
const PACK = JSON.stringify({
  format: 1,
  title: 'Kitchen',
  puzzles: ['whisk', 'ёлка', 'ice cream'].map((answer) => ({ answer, hint: 'A hint', pictures })),
});
const CSV =
  'Class 4B\r\nUsername;Name;Phone;Role\r\nada;"Ada; L";\'+44 20;admin\r\nbo;Şule Игрок;;\r\n';

type Parser = [samples: string[], read: (file: string, sample: number) => unknown];

/** What is read must come back the same once it is written again. */
function unchanged(first: unknown, second: unknown): void {
  if (!isDeepStrictEqual(first, second)) throw new Error('It changed on being read again.');
}

function parsers(): Record<string, Parser> {
  const replaysAlike = (
    match: ReturnType<typeof replay>,
    rules: Parameters<typeof replay>[0],
  ): void => unchanged(outcomeOf(match), outcomeOf(replay(rules, JSON.stringify(match.record()))));
  return {
    records: [
      KINDS.map((kind) => JSON.stringify(randomGame(kind, 1).record())),
      (file, sample) => replaysAlike(replay(KINDS[sample].rules, file), KINDS[sample].rules),
    ],
    manifests: [
      ['lines', 'blocks'].map((id) => readFileSync(`dist/embed/${id}-game.json`, 'utf8')),
      (file) => unchanged(readManifest(file), readManifest(JSON.stringify(readManifest(file)))),
    ],
    packs: [
      [PACK],
      (pack) => replaysAlike(createMatch(fourPics, { options: { pack }, seed: 'a' }), fourPics),
    ],
    backups: [
      [readFileSync('libs/store/src/fixtures/backup-1.json', 'utf8')],
      (file) => readBackup(new Blob([file])),
    ],
    'CSV files': [
      [CSV],
      async (file) => readTable((await readClassList(new Blob([file]))).grids[0]),
    ],
  };
}

/** Each mutated file is read, or refused with a `ParlourError`. Anything else is a fault. */
export async function* soakParsers(): AsyncIterable<[report: string, faults: string[]]> {
  for (const [name, [samples, read]] of Object.entries(parsers())) {
    const random = createRandom(name).below;
    const faults = new Map<string, string>();
    let [accepted, slowest] = [0, 0];
    for (const [sample, file] of samples.entries()) await read(file, sample);
    for (let count = 0; count < EACH; count++) {
      const sample = count % samples.length;
      const file = mutate(samples[sample], random);
      const start = performance.now();
      try {
        await read(file, sample);
        accepted++;
      } catch (error) {
        if ((error as Error).name !== 'ParlourError')
          faults.set(String(error), `${String(error)} for ${file.slice(0, 400)}`);
      }
      slowest = Math.max(slowest, performance.now() - start);
    }
    yield [
      `${EACH} mutated ${name}: ${accepted} read, the slowest in ${Math.round(slowest)} ms`,
      [...faults.values()],
    ];
  }
}
