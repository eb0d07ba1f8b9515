// The analyzer's own types leave out its programmatic entry.
declare module '@custom-elements-manifest/analyzer/index.js' {
  export const ts: typeof import('typescript');
  export function create(sources: { modules: import('typescript').SourceFile[] }): unknown;
}
