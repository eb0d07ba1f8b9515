// Finds the English texts in source files.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parseSync, Visitor, type ESTree } from 'vite';
import { unitText } from '../../../../libs/core/src/unit-text.js';
import { keyOf, type Text } from './po-file.js';

const MARKERS = ['t', 'phrase'];
/** The tables of a game's words: `words`, `frameWords`, `refusals`. */
const TABLE = /^(words|\w+Words|refusals)$/;
const NOT_SHIPPED = /\.(test|d)\.\w+$|(^|[\\/])(fixtures|node_modules)[\\/]/;

type Node = ESTree.Node | null | undefined;

/** The texts that an expression can be, where it is written out. */
function literalsOf(node: Node): string[] {
  switch (node?.type) {
    case 'Literal':
      return typeof node.value === 'string' ? [node.value] : [];
    case 'TemplateLiteral':
      return node.expressions.length ? [] : [node.quasis[0].value.cooked!];
    case 'BinaryExpression':
      return literalsOf(node.left).flatMap((left) =>
        literalsOf(node.right).map((right) => left + right),
      );
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(literalsOf);
    case 'LogicalExpression':
      return [node.left, node.right].flatMap(literalsOf);
    case 'ParenthesizedExpression':
      return literalsOf(node.expression);
    default:
      return [];
  }
}

function nameOf(node: Node): string {
  if (node?.type === 'MemberExpression') return nameOf(node.property);
  return node && 'name' in node ? String(node.name) : (literalsOf(node)[0] ?? '');
}

interface Found {
  text: string;
  note?: string;
}

/** The frame has the words for these. */
export const FRAME_UNITS = ['points', 'moves', 'pairs', 'rows'];

const unitTexts = (unit: string): Found[] =>
  unit === 'ms' || FRAME_UNITS.includes(unit) ? [] : [{ text: unitText(unit) }];

function textsInCode(path: string, withTables: boolean): Found[] {
  const found: Found[] = [];
  function addTable(node: Node): void {
    if (node?.type === 'TSAsExpression' || node?.type === 'TSSatisfiesExpression')
      return addTable(node.expression);
    if (!withTables || node?.type !== 'ObjectExpression') return;
    for (const entry of node.properties) {
      if (entry.type !== 'Property') continue;
      found.push(...literalsOf(entry.value).map((text) => ({ text, note: nameOf(entry.key) })));
    }
  }
  new Visitor({
    CallExpression({ callee, arguments: [first] }) {
      if (MARKERS.includes(nameOf(callee)))
        found.push(...literalsOf(first).map((text) => ({ text })));
      if (nameOf(callee) === 'refusalsFrom') addTable(first);
    },
    VariableDeclarator: ({ id, init }) => void (TABLE.test(nameOf(id)) && addTable(init)),
    PropertyDefinition: ({ key, value }) => void (TABLE.test(nameOf(key)) && addTable(value)),
    ObjectExpression({ properties }) {
      const valueOf = (name: string): Node =>
        properties.flatMap((each) =>
          each.type === 'Property' && nameOf(each.key) === name ? each.value : [],
        )[0];
      // A result is known by its `order`.
      if (!withTables || !valueOf('order')) return;
      found.push(...literalsOf(valueOf('label')).map((text) => ({ text })));
      found.push(...literalsOf(valueOf('unit')).flatMap(unitTexts));
    },
  }).visit(parseSync(path, readFileSync(path, 'utf8')).program);
  return found;
}

/** Each text once, with every file that has it. */
export function merged(texts: Text[]): Text[] {
  const all = new Map<string, Text>();
  for (const each of texts.filter(({ text }) => text.trim())) {
    const first = all.get(keyOf(each)) ?? each;
    all.set(keyOf(each), { ...first, files: [...new Set([...first.files, ...each.files])] });
  }
  return [...all.values()];
}

/** The first argument of each `t` and `phrase` under a folder. A game's and the frame's tables count too. */
export function findTexts(root: string, folder: string, scope: string): Text[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[jt]s$/.test(name) && !NOT_SHIPPED.test(name))
    .map((name) => join(folder, name))
    .sort()
    .flatMap((path) => {
      const files = [relative(root, path).replaceAll('\\', '/')];
      return textsInCode(path, scope !== 'portal').map((each) => ({ ...each, scope, files }));
    });
}
