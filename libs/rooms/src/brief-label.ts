import type { Phrase, PhraseValue } from 'parlour/core';

/** Where a text has its first comma outside any gap. */
function firstComma(text: string): number {
  let depth = 0;
  return text.split('').findIndex((letter) => {
    if (letter === '{') depth++;
    if (letter === '}') depth--;
    return letter === ',' && !depth;
  });
}

/**
 * A leaderboard's name up to its first comma, since the rest tells of rivals whom a room replaces.
 * It is cut before it is translated, as another language may put its commas elsewhere.
 */
export function briefLabel({ text, values }: Phrase): Phrase {
  const comma = firstComma(text);
  const head = comma < 0 ? text : text.slice(0, comma);
  if (!values) return { text: head };
  const used = Object.entries(values).filter(([name]) => head.includes(`{${name}`));
  return {
    text: head,
    values: Object.fromEntries(used.map(([name, value]) => [name, briefValue(value)])),
  };
}

/** A list is written with commas, so only its first item stays. */
function briefValue(value: PhraseValue): PhraseValue {
  if (Array.isArray(value)) return briefValue(value[0] ?? '');
  return typeof value === 'object' ? briefLabel(value) : value;
}
