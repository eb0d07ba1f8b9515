declare module '*?program' {
  const program: import('parlour/sdk').Program;
  export default program;
}

declare module 'virtual:parlour-languages' {
  /** The tags of the languages that Parlour has, besides English. */
  const languages: string[];
  export default languages;
}
