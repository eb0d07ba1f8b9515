// Browsers word a JSON error each in their own way, and often give no place.

const SPACE = /[ \t\r\n]*/y;
const TOKEN =
  /[{}[\]:,]|"(?:[ !#-[\]-\uffff]+(?=["\\])|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

/**
 * Where and why a text is not JSON, such as `line 3, column 9, has a comma too many`. `firstLine` is
 * for a text that is a part of a file.
 */
export function jsonFault(text: string, firstLine = 1): string {
  const closers: string[] = [];
  let [at, comma] = [0, -1];
  let wanted: 'value' | 'name' | 'colon' | 'comma' = 'value';
  let mayClose = false;
  const fault = (cause: string, place = at): string => {
    const lines = text.slice(0, place).split(/\r\n?|\n/);
    return `line ${firstLine + lines.length - 1}, column ${lines.at(-1)!.length + 1}, ${cause}`;
  };
  for (;;) {
    SPACE.lastIndex = at;
    TOKEN.lastIndex = at += SPACE.exec(text)![0].length;
    if (at >= text.length) return fault('ends too soon');
    const token = TOKEN.exec(text)?.[0] ?? '';
    const closes = token === closers.at(-1);
    if (closes && comma >= 0) return fault('has a comma too many', comma);
    comma = token === ',' ? at : -1;
    if (closes && mayClose) {
      closers.pop();
      wanted = 'comma';
    } else if (wanted === 'comma' && !closers.length) return fault('goes on after the end');
    else if (wanted === 'comma' && token === ',')
      wanted = closers.at(-1) === '}' ? 'name' : 'value';
    else if (wanted === 'colon' && token === ':') wanted = 'value';
    else if (wanted === 'name' && token[0] === '"') wanted = 'colon';
    else if (wanted === 'value' && /^[^\]}:,]/.test(token)) {
      if (token === '{' || token === '[') closers.push(token === '{' ? '}' : ']');
      wanted = token === '{' ? 'name' : token === '[' ? 'value' : 'comma';
    } else if (!token && text[at] === '"')
      return fault('has a text that is not closed, or has a stray \\ in it');
    else return fault(`needs a ${wanted}${wanted === 'name' ? ' in double quotes' : ''}`);
    mayClose = wanted === 'comma' || token === '{' || token === '[';
    at += token.length;
  }
}
