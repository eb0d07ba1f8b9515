import { parse, type Token } from '@messageformat/parser';
import type { Entry } from './po-file.js';

const FORMATS = ['number', 'date'];

function everyToken(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((each) => everyToken(each.tokens)) : []),
  ]);
}

const gapsOf = (tokens: Token[]): Set<string> =>
  new Set(tokens.flatMap((token) => ('arg' in token ? token.arg : [])));

/** The plural forms that everyday numbers take. French has one more, for millions. */
function formsNeeded(tag: string): string[] {
  const rules = new Intl.PluralRules(tag);
  return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count))), 'other'];
}

function tokenFault(token: Token, tag: string): string | undefined {
  if (token.type === 'function' && (token.param || !FORMATS.includes(token.key)))
    return `{${token.arg}} can only be formatted as a plain number or date`;
  if ('arg' in token && !/^\{\w+(\}|, *\w+[,}])/.test(token.ctx.text))
    return `{${token.arg}} has a space too many`;
  if (!('cases' in token)) return undefined;
  const needed = token.type === 'plural' ? formsNeeded(tag) : ['other'];
  const missing = needed.find((form) => !token.cases.some(({ key }) => key === form));
  return missing && `{${token.arg}} lacks the case "${missing}"`;
}

function tokensOf(message: string): Token[] | Error {
  try {
    return everyToken(parse(message));
  } catch (error) {
    return error as Error;
  }
}

/** What is wrong with a translation, if anything. */
export function translationFault({ text, translation }: Entry, tag: string): string | undefined {
  const [english, tokens] = [text, translation].map(tokensOf);
  // English that is no ICU message has its braces as plain text.
  if (english instanceof Error) return undefined;
  if (tokens instanceof Error) return `its braces are wrong (${tokens.message.split('\n')[0]})`;
  const [wanted, found] = [english, tokens].map(gapsOf);
  const added = [...found].find((name) => !wanted.has(name));
  if (added) return `it has {${added}}, which the English has not`;
  const lost = [...wanted].find((name) => !found.has(name));
  if (lost)
    return `it lacks {${lost}}${translation.includes("'{") ? '; write ’ before a brace' : ''}`;
  if (translation.includes("''")) return 'it has two apostrophes in a row; write ’';
  return tokens.map((token) => tokenFault(token, tag)).find(Boolean);
}
