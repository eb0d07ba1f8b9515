import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import type { Declaration, ElementsManifest, Entry } from '../package/elements-manifest.js';

export const REFERENCE = 'docs/reference.md';

export const code = (text = ''): string => text && `\`${text.replaceAll('|', '\\|')}\``;
export const prose = (text = ''): string => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');

function nameOf({ name, kind, parameters = [] }: Entry): string {
  return kind === 'method'
    ? `${name}(${parameters.map((parameter) => parameter.name).join(', ')})`
    : name;
}

function table(heading: string, entries: Entry[]): string {
  if (!entries.length) return '';
  const columns: [title: string, cell: (entry: Entry) => string][] = [
    [heading, (entry) => code(nameOf(entry))],
    [
      'Values',
      ({ type }) =>
        heading === 'Attribute' && type?.text !== 'unknown'
          ? code(type?.text.replaceAll("'", ''))
          : '',
    ],
    [
      'Default',
      (entry) =>
        ['null', '""'].includes(entry.default ?? 'null')
          ? ''
          : code(entry.default!.replace(/["[\]]/g, '').replaceAll(',', ' ')),
    ],
    ['Meaning', ({ description }) => prose(description)],
  ];
  const used = columns.filter(([, cell]) => entries.some(cell));
  const rows = [
    used.map(([title]) => title),
    used.map(() => '-'),
    ...entries.map((entry) => used.map(([, cell]) => cell(entry))),
  ];
  return rows.map((row) => `| ${row.join(' | ')} |`).join('\n');
}

function section(title: string, element: Declaration, shared: boolean): string[] {
  const pick = (entries: Entry[] = []): Entry[] =>
    entries.filter(({ inheritedFrom }) => !!inheritedFrom === shared);
  return [
    `## ${title}`,
    shared
      ? 'Each attribute is also a property, in camel case. Each method gives a promise.'
      : (element.description ?? ''),
    table('Attribute', pick(element.attributes)),
    table('Property or method', shared ? pick(element.members) : []),
    table('Event', pick(element.events)),
    table('Custom property', pick(element.cssProperties)),
    table('Part', pick(element.cssParts)),
  ];
}

/** The reference page, from the built Custom Elements Manifest. */
export async function referencePage(): Promise<string> {
  const { modules } = JSON.parse(
    readFileSync('dist/meta/custom-elements.json', 'utf8'),
  ) as ElementsManifest;
  const elements = modules.flatMap(({ declarations }) => declarations);
  const parts = [
    '# Reference',
    '`npm run docs` makes this page from the elements’ doc comments and options.',
    ...section('Every game', elements[0], true),
    ...elements.flatMap((element) => section(`\`<${element.tagName}>\``, element, false)),
  ];
  return format(parts.filter(Boolean).join('\n\n'), {
    ...(await resolveConfig(REFERENCE)),
    parser: 'markdown',
  });
}
