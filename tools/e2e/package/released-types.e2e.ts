import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { after, it } from 'node:test';
import ts from 'typescript';

const released = JSON.parse(readFileSync('tools/e2e/fixtures/release-1/types.json', 'utf8'));
const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const current = {
  entries: Object.fromEntries(
    Object.keys(released.entries).map((name) => [
      name,
      exports[name.replace('parlour', '.')].types.replace('./dist/types/', ''),
    ]),
  ),
  files: Object.fromEntries(
    readdirSync('dist/types', { recursive: true })
      .filter((name) => name.endsWith('.d.ts'))
      .map((name) => [name, readFileSync(join('dist/types', name), 'utf8')]),
  ),
};

/** Programs make values of these types, so nothing may be added that a released program would lack. */
const SUPPLIED =
  /^(Action|Advice|Bots?|Cell|Env|GameBuild|GameConfig|GameRecord|Host|MatchSetup|Option|Panel|Result|Round|Rules|Status|TimedMove|Welcome|\w+(Options|State|View))$/;

// Under node_modules, so that the declarations find the packages that they import.
const folder = mkdtempSync(resolve('node_modules/.types-'));
after(() => rmSync(folder, { recursive: true }));

/** Lays out one release's declarations, with classes that compare by their public members. */
function layOut(side, { entries, files }) {
  for (const [name, text] of Object.entries(files)) {
    const file = join(folder, side, name);
    const pathTo = (entry) =>
      `./${relative(dirname(file), join(folder, side, entries[entry]))}`.replace('.d.ts', '.js');
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(
      file,
      text
        .replace(/#private;|protected /g, '')
        .replace(/(['"])(parlour\/[\w/-]+)\1/g, (whole, _, entry) =>
          entry in entries ? `'${pathTo(entry)}'` : whole,
        ),
    );
  }
}

const compile = (files) =>
  ts.createProgram(files, {
    strict: true,
    // A function that takes a game takes today's, which has more members.
    strictFunctionTypes: false,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  });

/** Statements that compile only if today's export can stand in for the released one. */
function checksOf(checker, module, exported) {
  const { name } = exported;
  const symbol =
    exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const parameters = symbol.declarations[0].typeParameters?.map(() => '{ ping(): void }');
  const [old, now] = ['Old', 'Now'].map(
    (side) => `${side}.${name}${parameters ? `<${parameters}>` : ''}`,
  );
  const fits = (from, to) => `null! as ${from} satisfies ${to};`;
  const isValue = checker.getTypeOfSymbol(module).getProperty(name);
  const isType = symbol.flags & ts.SymbolFlags.Type;
  return [
    isValue && `Now.${name} satisfies typeof Old.${name};`,
    isType && fits(now, old),
    isType && fits(`keyof ${old}`, `keyof ${now}`),
    isType && SUPPLIED.test(name) && fits(old, now),
  ].filter(Boolean);
}

it('every export of the first release is still there, with a type that its programs accept', () => {
  layOut('old', released);
  layOut('now', current);
  const oldFileOf = (entry) => join(folder, 'old', released.entries[entry]);
  const old = compile(Object.keys(released.entries).map(oldFileOf));
  const checker = old.getTypeChecker();
  let count = 0;
  const files = Object.keys(released.entries).map((entry, index) => {
    const module = checker.getSymbolAtLocation(old.getSourceFile(oldFileOf(entry)));
    const checks = checker
      .getExportsOfModule(module)
      .flatMap((each) => checksOf(checker, module, each));
    const from = (side, { entries }) => `'./${side}/${entries[entry].replace('.d.ts', '.js')}'`;
    const file = join(folder, `check-${index}.ts`);
    count += checks.length;
    writeFileSync(
      file,
      [
        `import * as Old from ${from('old', released)};`,
        `import * as Now from ${from('now', current)};`,
        ...checks,
      ].join('\n'),
    );
    return file;
  });

  const faults = ts.getPreEmitDiagnostics(compile(files)).map(({ file, start, messageText }) => {
    const line = file?.text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
    return `${line}\n${ts.flattenDiagnosticMessageText(messageText, '\n').replaceAll(folder, '')}`;
  });
  assert.ok(count > 200, `Only ${count} checks were made.`);
  assert.equal(faults.join('\n\n'), '');
});
