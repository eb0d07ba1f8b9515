/** A comment, a `url()`, a quoted `@import`, or any other string, which is passed over. */
const TOKENS =
  /\/\*.*?\*\/|\burl\(\s*(?:"([^"]*)"|'([^']*)'|((?:\\.|[^)])*?))\s*\)|(@import\s*)(?:"([^"]*)"|'([^']*)')|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'/gis;

/** CSS with each address replaced by what `serve` gives for it. */
export function rewriteStyles(css: string, serve: (address: string) => string): string {
  if (!/url\(|@import/i.test(css)) return css;
  return css.replace(TOKENS, (token, double, single, bare, rule = '', ...imported) => {
    const given: string | undefined = double ?? single ?? bare ?? imported[0] ?? imported[1];
    const address = given?.replace(/\\([^\w])/g, '$1');
    const served = address && serve(address);
    return served === address ? token : `${rule} url("${served}")`.trimStart();
  });
}
