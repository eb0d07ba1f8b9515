import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { attributeName } from 'parlour/core';
import { format, resolveConfig } from 'prettier';
import { adviserWords } from '../../libs/sdk/src/advice/adviser.js';
import { frameWords } from '../../libs/sdk/src/frame/words.js';
import { zoomWords } from '../../libs/sdk/src/grid/zoom.js';
import { describeGame } from '../vite/src/game.js';
import { code, prose } from './reference.js';

export const WORDS = 'docs/words.md';

const LONGEST = 90;

function table(words: [key: string, english: string][]): string {
  const rows = words.map(([key, text]) => {
    const english = text.split('@@')[0];
    // Instructions are in the game itself. A text with gaps is needed whole.
    const cut = english.length > LONGEST && !english.includes('{');
    return `| ${code(key)} | ${prose(cut ? `${english.slice(0, LONGEST)}…` : english)} |`;
  });
  return ['<!-- prettier-ignore -->', '| Key | English |', '| - | - |', ...rows].join('\n');
}

async function gameSection(name: string): Promise<string[]> {
  const folder = resolve('libs/games', name);
  const { config, options } = await describeGame(folder);
  const { words } = (await import(`${folder}/src/view/words.js`)) as { words: object };
  const labels = Object.entries(options).flatMap(([option, spec]): [string, string][] => {
    const key = `option-${attributeName(option)}`;
    const values = Object.entries('values' in spec ? spec.values : {});
    if (spec.advanced) return [];
    return [
      [key, spec.label],
      ...values.map(([value, label]): [string, string] => [`${key}-${value}`, label]),
    ];
  });
  return [`## \`<${config.tag}>\``, table([...Object.entries(words), ...labels])];
}

/** Every key that `strings` takes, from the source. */
export async function wordsPage(): Promise<string> {
  const parts = [
    '# Words',
    'The keys that a game’s [`strings`](embedding.md#colours-and-words) attribute replaces. Keep each `{gap}`; [plurals](languages.md#a-languages-file) work too. A picture of Memory’s is named by `face-` and its file’s name, as `face-dog-face`. `npm run docs` makes this page.',
    '## Every game',
    table(
      Object.entries({ ...frameWords, ...adviserWords, ...zoomWords }).filter(([, text]) => text),
    ),
    ...(await Promise.all(readdirSync('libs/games').map(gameSection))).flat(),
  ];
  return format(parts.join('\n\n'), { ...(await resolveConfig(WORDS)), parser: 'markdown' });
}
