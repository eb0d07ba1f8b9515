declare module '*?program' {
  const program: import('parlour/sdk').Program;
  export default program;
}
