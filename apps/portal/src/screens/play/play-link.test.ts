import { expect } from '@open-wc/testing';
import { readPlayLink } from './play-link.js';

const manifest = { options: { rows: {}, autoplay: { advanced: true } } };
const read = (query) => readPlayLink(manifest, new URLSearchParams(query), '2030-01-15');

describe('a link to a game', () => {
  for (const [what, query, kind, slot] of [
    ['sets only the game’s options', 'rows=6&onclick=x', 'usual', 'rows=6'],
    ['with a seed is a challenge', 'seed=a&rows=6', 'challenge', 'rows=6&seed=a'],
    [
      'with today’s deal is today’s game',
      'seed=daily-2030-01-15&rows=6',
      'daily-challenge',
      'daily=',
    ],
    [
      'with an earlier day’s deal is a challenge',
      'daily=2030-01-14&seed=daily-2030-01-14',
      'challenge',
      'seed=daily-2030-01-14',
    ],
    ['with a later day’s deal is closed', 'seed=daily-2030-01-16', 'too-early', ''],
    ['to today’s game cannot have the computer spend the try', 'daily&autoplay', 'daily', 'daily='],
    [
      'is its own slot, however long',
      `rows=${'6'.repeat(3000)}`,
      'usual',
      `rows=${'6'.repeat(3000)}`,
    ],
  ])
    it(what, () => expect(read(query)).to.include({ kind, slot }));
});
