import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, replay } from 'parlour/core';
import { bots, rules } from './index.js';

function after(moves: string) {
  const match = createMatch(rules);
  for (const move of moves) assert.ok(match.play(move).ok);
  return match;
}

test('four across, down or aslant wins, and a row does not run round the edge', () => {
  const games = ['AABBCCD', 'ABABABA', 'ABBCCDCDDGD', 'AFBGFDGDADB'];
  assert.deepEqual(
    games.map((moves) => replay(rules, after(moves).record()).view().winner),
    [0, 0, 0, null],
  );
});

test('the computer blocks a line of three', () => {
  const bot = bots.hard('seed');
  bot.see(after('AABBC').view());
  assert.deepEqual(bot.choose(), ['D']);
});
