import { format, resolveConfig } from 'prettier';
import { readDeclarations, type Declared } from './declarations.js';
import { code, prose } from './reference.js';

export const SDK_REFERENCE = 'docs/sdk.md';

const ENTRIES = [
  'libs/core/src/index.d.ts',
  'libs/sdk/src/index.d.ts',
  'tools/vite/src/game-config.d.ts',
];

/** Types that are not exported, but whose members an author uses. */
const MET = ['Described', 'Moment', 'Notice', 'Sound'];

/** Each section takes the files that no earlier one has. What is in none is for hosts and tools. */
const SECTIONS: [title: string, from: string, files: RegExp][] = [
  ['Rules', 'parlour/core', /core\/src\/(rules|refusal|random|grid|seats|limits)\./],
  ['Options and sets', 'parlour/core', /core\/src\/(options|game-set|content)\./],
  ['Bots', 'parlour/core', /core\/src\/(bot|tree-search|views-so-far)\./],
  ['Matches and records', 'parlour/core', /core\/src\/(match|setup|record|replay|verify|error)\./],
  ['Languages', 'parlour/core', /core\/src\/(language|phrase|leaderboard)\./],
  ['The element', 'parlour/sdk', /sdk\/src\/(element|state)\/|match-client/],
  ['Buttons, panels and words', 'parlour/sdk', /sdk\/src\/frame\/|ui\/src\//],
  ['Boards, pieces and cards', 'parlour/sdk', /sdk\/src\/(grid|directions|slides|hand)\//],
  ['Hints, sound and files', 'parlour/sdk', /sdk\/src\/(advice|sound|assets)\//],
  ['The host', 'parlour/sdk', /sdk\/src\/host\/context/],
  ['The build', 'parlour/vite', /game-config/],
];

/** The runtime makes these, and a game only gets them. */
const NOT_CONSTRUCTED = ['GameElement', 'Match', 'Panels', 'Sound', 'OptionsForm'];

const anchor = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function entry({ name, signature, comment, members, exported }: Declared): string[] {
  const rows = members
    .filter((member) => member.name !== 'constructor' || !NOT_CONSTRUCTED.includes(name))
    .map((member) => `| ${code(member.signature)} | ${prose(member.comment)} |`);
  return [
    `\`\`\`ts\n${signature}\n\`\`\``,
    `${comment.replace(/\s+/g, ' ')}${exported ? '' : ' It is not exported.'}`,
    rows.length ? ['| Member | Meaning |', '|-|-|', ...rows].join('\n') : '',
  ];
}

/** The SDK's reference, from the built declarations and their comments. */
export async function sdkPage(): Promise<string> {
  const all = readDeclarations(ENTRIES, MET);
  const sectionOf = ({ file }: Declared): string | undefined =>
    SECTIONS.find(([, , files]) => files.test(file))?.[0];
  const namesIn = (title?: string): string[] =>
    [...new Set(all.filter((each) => sectionOf(each) === title).map(({ name }) => name))].sort(
      (one, other) => one.localeCompare(other, 'en'),
    );
  const unexplained = all.filter((each) => sectionOf(each) && !each.comment);
  if (unexplained.length)
    throw new Error(`These need a doc comment: ${unexplained.map(({ name }) => name).join(', ')}.`);

  const parts = [
    '# SDK reference',
    '`npm run docs` makes this page from the declarations and their comments. [Write a game](writing-a-game.md) is the guide.',
    [
      '| Subject | From | Names |',
      '|-|-|-|',
      ...SECTIONS.map(([title, from]) => {
        const links = namesIn(title).map((name) => `[${name}](#${anchor(name)})`);
        return `| ${title} | ${code(from)} | ${links.join(', ')} |`;
      }),
    ].join('\n'),
    ...SECTIONS.flatMap(([title]) => [
      `## ${title}`,
      ...namesIn(title).flatMap((name) => [
        `### ${name}`,
        ...all.filter((each) => each.name === name).flatMap(entry),
      ]),
    ]),
    '## For hosts and tools',
    `These are exported too, and their types describe them: ${namesIn().map(code).join(', ')}.`,
  ];
  return format(parts.filter(Boolean).join('\n\n'), {
    ...(await resolveConfig(SDK_REFERENCE)),
    parser: 'markdown',
  });
}
