import ts from 'typescript';

export interface Member {
  name: string;
  /** As it is declared, on one line. */
  signature: string;
  comment: string;
}

export interface Declared extends Member {
  /** Its file, from the root of the repo. */
  file: string;
  members: Member[];
  /** False for a type that an author only meets, as that of a member. */
  exported: boolean;
}

const TYPES = 'dist/types/';

/** Members that only Lit calls. */
const LIT_CALLS = /^host(Connected|Disconnected|Update|Updated)$/;

const printer = ts.createPrinter({ removeComments: true });

const print = (node: ts.Node): string =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/import\("[^"]+"\)\./g, '')
    .replace(/\s+/g, ' ')
    .replace(/^(export )?(declare )?|;$|;(?= })|\b_(?=[a-z])/g, '');

const commentOf = (node: ts.Node): string =>
  ts
    .getJSDocCommentsAndTags(node)
    .flatMap((doc) => (ts.isJSDoc(doc) && ts.getTextOfJSDocComment(doc.comment)) || [])
    .join(' ');

const isCurrent = (node: ts.Node): boolean => !ts.getJSDocDeprecatedTag(node);

function membersOf(node: ts.ClassDeclaration | ts.InterfaceDeclaration): Member[] {
  return [...node.members]
    .filter(({ name }) => !name || ts.isIdentifier(name))
    .filter((member) => isCurrent(member) && !ts.isSetAccessor(member))
    .filter(({ name }) => !LIT_CALLS.test(name?.getText() ?? ''))
    .map((member) => ({
      name: member.name?.getText() ?? 'constructor',
      signature: print(member).replace(/^get (\w+)\(\)|^readonly /, '$1'),
      comment: commentOf(member),
    }));
}

function describe(node: ts.Declaration, name: string, exported: boolean): Declared {
  const hasMembers = ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node);
  const text = print(node);
  return {
    name,
    exported,
    file: node.getSourceFile().fileName.split(TYPES)[1],
    signature: hasMembers ? text.slice(0, text.indexOf(' {')) : text,
    comment: commentOf(node),
    members: hasMembers ? membersOf(node) : [],
  };
}

/** What built modules declare, deprecated names aside: their exports, and the types named in `met`. */
export function readDeclarations(entries: string[], met: string[]): Declared[] {
  const files = entries.map((entry) => `${TYPES}${entry}`);
  const program = ts.createProgram(files, { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const names = new Map<ts.Declaration, string>();
  for (const file of files) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
    for (const symbol of checker.getExportsOfModule(module)) {
      const target =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      for (const node of target.declarations ?? []) names.set(node, symbol.name);
    }
  }
  const others = program
    .getSourceFiles()
    .filter(({ fileName }) => /dist\/types\/libs\/(core|sdk)\//.test(fileName))
    .flatMap(({ statements }) => [...statements])
    .filter((node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))
    .filter((node) => met.includes(node.name!.text));
  return [
    ...[...names].filter(([node]) => isCurrent(node)).map((entry) => describe(...entry, true)),
    ...others.map((node) => describe(node, node.name!.text, false)),
  ];
}
