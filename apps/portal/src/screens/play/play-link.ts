import type { Manifest } from '#protocol';
import { attributeName, dateOfSeed } from 'parlour/core';

/** What a link to a game asks for. */
export interface PlayLink {
  kind: 'usual' | 'daily' | 'daily-challenge' | 'challenge' | 'too-early';
  attributes: Record<string, string>;
  /** The attributes as a query, so that Continue on the shelf is this link again. */
  slot: string;
  /** A packed record of the deal, where the seed alone does not give it. */
  deal?: string;
}

function linkOf(kind: PlayLink['kind'], asked: string[][], deal?: string | null): PlayLink {
  return {
    kind,
    attributes: Object.fromEntries(asked),
    slot: String(new URLSearchParams(asked)),
    deal: deal ?? undefined,
  };
}

export function readPlayLink(
  { options = {} }: Manifest,
  query: URLSearchParams,
  today: string,
): PlayLink {
  // A link sets the game's own options, and no other attribute.
  const allowed = ['seed', 'daily', ...Object.keys(options).map(attributeName)];
  const asked = [...query].filter(([name]) => allowed.includes(name)).sort();
  // A daily game's deal cannot be rehearsed: on its day it is the player's try, and before that it is closed.
  const date = dateOfSeed(Object.fromEntries(asked).seed ?? '') ?? '';
  if (date === today) return linkOf('daily-challenge', [['daily', '']]);
  if (date > today) return linkOf('too-early', []);
  if (date)
    return linkOf(
      'challenge',
      asked.filter(([name]) => name !== 'daily'),
      query.get('deal'),
    );
  // An option that is for code, such as one that lets the computer play, must not spend the try unasked.
  const forCode = Object.keys(options)
    .filter((name) => options[name].advanced)
    .map(attributeName);
  if (query.has('daily'))
    return linkOf(
      'daily',
      asked.filter(([name]) => !forCode.includes(name)),
    );
  return linkOf(query.has('seed') ? 'challenge' : 'usual', asked, query.get('deal'));
}
