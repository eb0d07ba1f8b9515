import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, createRandom, isRefusal } from 'parlour/core';
import { bots, HIDDEN, rules, type State } from './index.js';

const env = { now: 0, random: createRandom('test').below };

/** The end of a deal for three, with spades as trumps and the first seat to lead. */
const ending = (hands: string[], bids: string): State => ({
  ...rules.setup({ players: 3, people: 1, deals: 1 }, env),
  trump: '7S',
  players: hands.map((hand, seat) => ({
    hand: hand.split(' '),
    bid: bids[seat],
    tricks: 0,
    score: 0,
    lacks: '',
  })),
});

const after = (state: State, moves: string): State =>
  moves
    .split(' ')
    .reduce((now, move) => rules.play(now, move, { ...env, seat: now.turn }) as State, state);

test('suit must be followed, a trump beats an ace, and an exact bid earns ten', () => {
  const state = ending(['AH 7C', '8H AC', '8S 9D'], '101');
  assert.ok(isRefusal(after(state, 'AH AC')));
  assert.deepEqual(rules.status(after(state, 'AH 8H 8S 9D 7C AC')).scores, [0, 10, 2]);
});

test('a seat sees no other hand or early bid, and a guess fits all that it does see', () => {
  const match = createMatch(rules, { options: { deals: 1 }, seed: 'test' });
  match.play('2', 1);
  assert.deepEqual([match.view(0).players[1].bid, match.view(1).players[1].bid], [HIDDEN, '2']);
  while (!match.status().over) {
    const view = match.view(0);
    const guessed = rules.guess!(view, 0, env.random);
    assert.ok(view.players.slice(1).every(({ hand }) => hand.every((card) => card === HIDDEN)));
    assert.deepEqual(rules.view(guessed, 0), view);
    for (const { hand, lacks } of guessed.players)
      assert.ok(hand.every(([, suit]) => !lacks.includes(suit)));
    match.play(match.legalMoves()[0]);
  }
});

test('the computer ducks a trick that it did not bid for', () => {
  const bot = bots.computer('seed', 2);
  bot.see(rules.view(after(ending(['KH 7C', '8H AC', 'AH 7H'], '110'), 'KH 8H'), 2));
  assert.deepEqual(bot.choose(), ['7H']);
});
