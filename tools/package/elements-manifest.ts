import { create, ts } from '@custom-elements-manifest/analyzer/index.js';
import { readdirSync, readFileSync } from 'node:fs';
import { attributeName, type Option, type OptionSpecs } from 'parlour/core';
import type { Manifest } from '#protocol';

export interface Entry {
  name: string;
  description?: string;
  type?: { text: string };
  default?: string;
  kind?: string;
  parameters?: Entry[];
  inheritedFrom?: { name: string };
}

/** The part of the Custom Elements Manifest's form that is used here. */
export interface Declaration extends Entry {
  tagName?: string;
  attributes?: Entry[];
  members?: Entry[];
  events?: Entry[];
  cssParts?: Entry[];
  cssProperties?: Entry[];
}

export interface ElementsManifest {
  schemaVersion: string;
  modules: { kind: string; path: string; declarations: Declaration[]; exports?: object[] }[];
}

/** The members that are for a page. The rest of the base class is for a game's author. */
const FOR_PAGES =
  'ready view status phase moves newGame play undo pause resume record load seek watchReplay'.split(
    ' ',
  );

function typeOf(option: Option): string {
  if (!('values' in option))
    return { integer: 'number', flag: 'boolean', text: 'string', data: 'unknown' }[option.kind];
  const union = Object.keys(option.values)
    .map((value) => `'${value}'`)
    .join(' | ');
  return option.kind === 'list' ? `(${union})[]` : union;
}

/** A game's options are attributes that are made at run time, where the analyzer cannot see them. */
function attributesOf(options: OptionSpecs): (Entry & { fieldName: string })[] {
  // One without a label is for the element's own use.
  return Object.entries(options)
    .filter(([, { label }]) => label)
    .map(([name, option]) => ({
      name: attributeName(name),
      fieldName: name,
      description:
        option.kind === 'integer'
          ? `${option.label}: ${option.min} to ${option.max}`
          : option.label,
      type: { text: typeOf(option) },
      default: JSON.stringify(option.default),
    }));
}

function declarationsIn(files: string[]): Declaration[] {
  const modules = files.map((file) =>
    ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true),
  );
  return (create({ modules }) as ElementsManifest).modules.flatMap(
    ({ declarations }) => declarations,
  );
}

function moduleOf(entry: string, declaration: Declaration): ElementsManifest['modules'][number] {
  const exports = [
    {
      kind: 'custom-element-definition',
      name: declaration.tagName,
      declaration: { name: declaration.name },
    },
  ];
  return {
    kind: 'javascript-module',
    path: `dist/lib/elements/${entry}.js`,
    declarations: [declaration],
    exports,
  };
}

/** Every tag, from its class's doc comment and its built manifest. */
export function describeElements(): ElementsManifest {
  const games = readdirSync('dist/embed')
    .filter((file) => file.endsWith('.json'))
    .map((file) => JSON.parse(readFileSync(`dist/embed/${file}`, 'utf8')) as Manifest);
  const declarations = declarationsIn([
    'libs/sdk/src/element/game-element.ts',
    'libs/host/src/parlour-host.ts',
    'libs/host/src/site/parlour-leaderboard.ts',
    ...games.map(({ id, tag }) => `libs/games/${id}/src/view/${tag}.ts`),
  ]);
  const base = declarations.find(({ name }) => name === 'GameElement')!;
  const tagged = (tag: string): Declaration => declarations.find(({ tagName }) => tagName === tag)!;
  const inherited = (entries: Entry[] = []): Entry[] =>
    entries.map((entry) => ({ ...entry, inheritedFrom: { name: base.name } }));

  const describeGame = ({
    id,
    tag,
    options = {},
  }: Manifest): ElementsManifest['modules'][number] => {
    const game = tagged(tag);
    const own = (entries: Entry[] = []): Entry[] =>
      entries.filter(({ inheritedFrom }) => !inheritedFrom);
    const attributes = attributesOf(options).map((entry) => ({
      ...entry,
      description:
        own(game.attributes).find(({ name }) => name === entry.name)?.description ??
        entry.description,
    }));
    return moduleOf(id, {
      ...game,
      attributes: [...attributes, ...inherited(base.attributes)],
      members: [
        ...attributes.map(({ fieldName, ...entry }) => ({
          ...entry,
          kind: 'field',
          name: fieldName,
        })),
        ...inherited(base.members!.filter(({ name }) => FOR_PAGES.includes(name))),
      ],
      events: [...own(game.events), ...inherited(base.events)].filter(
        ({ description }) => description,
      ),
      cssParts: [...own(game.cssParts), ...inherited(base.cssParts)],
      cssProperties: [...own(game.cssProperties), ...inherited(base.cssProperties)],
    });
  };
  return {
    schemaVersion: '1.0.0',
    modules: [
      ...games.map(describeGame),
      moduleOf('host', { ...tagged('parlour-host'), members: [] }),
      {
        ...moduleOf('', { ...tagged('parlour-leaderboard'), members: [] }),
        path: 'dist/portal/embed/parlour-leaderboard.js',
      },
    ],
  };
}
