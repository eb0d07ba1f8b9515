declare module 'virtual:parlour-game' {
  const build: import('parlour/sdk').GameBuild;
  export default build;
}
