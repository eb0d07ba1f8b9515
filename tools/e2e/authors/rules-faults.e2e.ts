import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { shuffled } from 'parlour/core';
import { checkBots, checkBotsAfter } from '../../cli/check/bot-checks.js';
import { checkPlay, checkRefusals } from '../../cli/check/rules-checks.js';
import { checkSecrets } from '../../cli/check/secret-checks.js';
import { shrink } from '../../cli/check/shrink.js';
import { RulesThrew, Trial } from '../../cli/faults/trial.js';

/** Each seat in turn lays one of its three cards. The rest of the pack stays hidden. */
function cards({ seats = 3, pack = 12, show = () => ({}), copy = () => ({}) } = {}) {
  const all = Array.from({ length: pack }, (_, card) => `c${card}`);
  return {
    id: 'cards',
    version: 1,
    secret: true,
    options: { rival: { kind: 'choice', default: 'fair', values: { fair: '', other: '' } } },
    seats: ({ rival }) => Array.from({ length: seats }, (_, seat) => (seat ? { bot: rival } : {})),
    setup(_, { random }) {
      const deck = shuffled(all, random);
      return { hands: Array.from({ length: seats }, () => deck.splice(0, 3)), laid: [] };
    },
    legalMoves: ({ hands }, seat) => hands[seat],
    play: ({ hands, laid }, move, { seat }) =>
      hands[seat].includes(move)
        ? {
            hands: hands.map((hand) => hand.filter((card) => card !== move)),
            laid: [...laid, move],
          }
        : { ok: false, code: 'no', message: 'Not in the hand.' },
    view: (state, seat) => ({
      hand: state.hands[seat] ?? [],
      counts: state.hands.map(({ length }) => length),
      laid: state.laid,
      ...show(state, seat),
    }),
    guess(view, seat, random) {
      const { hand, counts, laid } = view;
      const deck = shuffled(
        all.filter((card) => ![...hand, ...laid].includes(card)),
        random,
      );
      const hands = counts.map((count, at) => (at === seat ? hand : deck.splice(0, count)));
      return { hands: Object.assign(hands, copy(view, seat)), laid };
    },
    status({ hands, laid }) {
      const over = laid.length === seats * 3;
      return { over, turn: over ? null : laid.length % seats, scores: hands.map(() => 0) };
    },
    result: () => ({
      board: 'a',
      label: 'A',
      order: 'high',
      unit: 'points',
      score: 0,
      rankable: true,
    }),
  };
}

const bot = (choose) => () => {
  let view;
  return { see: (latest) => (view = latest), choose: () => choose(view) };
};
const fair = bot(({ hand }) => [hand[0]]);

function faultOf(check) {
  try {
    check();
  } catch (error) {
    return error;
  }
  assert.fail('It found no fault.');
}

describe('parlour check, on rules', () => {
  it('passes views that keep their secrets, also where two can work out each other’s hand', () => {
    assert.match(checkSecrets(cards()), /moments/);
    assert.match(checkSecrets(cards({ seats: 2, pack: 6 })), /moments/);
    assert.match(checkSecrets({ ...cards(), guess: undefined }), /^not tried/);
  });

  it('says that moves are public where hands are hidden and the rules are not secret', () => {
    assert.match(checkSecrets(cards()), /moments$/);
    assert.match(checkSecrets({ ...cards(), secret: false }), /every seat is told each of them/);
  });

  it('finds a view that leaks, whether guess ignores the leak or copies it', () => {
    const leak = (parts) => faultOf(() => checkSecrets(cards(parts))).message;
    const next = ({ hands }, seat) => (seat === null ? {} : { next: hands[(seat + 1) % 3] });
    const hands = (state) => ({ hands: state.hands });
    const peek = (state, seat) => ({
      hands: state.hands.map((hand, at) => (seat === 0 || at === seat ? hand : null)),
    });
    assert.match(
      leak({ show: peek, copy: (view, seat) => (seat ? {} : view.hands) }),
      /Seat 0’s view\.hands\.1 is seat 1’s/,
    );
    assert.match(leak({ show: next }), /Seat 0’s view\.next\.\d changes/);
    assert.match(
      leak({ show: next, copy: (view, seat) => ({ [(seat + 1) % 3]: view.next }) }),
      /Seat 0’s view\.next is seat 1’s view\.hand/,
    );
    assert.match(
      leak({ show: hands, copy: (view) => view.hands }),
      /held all that the other seats know/,
    );
    assert.match(
      leak({ show: (state, seat) => (seat === null ? hands(state) : {}) }),
      /An onlooker’s view\.hands\.1/,
    );
  });

  it('finds a bot that only an option seats, or that none does, and that cheats, throws or stalls', () => {
    const fault = (bots) =>
      faultOf(() => checkBots({ rules: cards(), bots: { fair, other: fair, ...bots } })).report;
    assert.match(
      checkBots({ rules: cards(), bots: { fair, other: fair } }),
      /^fair, .*whole.*; other, /,
    );
    assert.match(checkBots({ rules: cards() }), /^not tried alone/);
    const illegal = fault({ other: bot(({ hand, laid }) => [hand[1] ?? laid[0]]) });
    assert.match(illegal.message, /"other" played "c\d+", which is illegal: Not in the hand/);
    assert.equal(illegal.record.moves.length, 8);
    assert.match(fault({ hint: bot((view) => view.no.such) }).message, /"hint" threw TypeError/);
    assert.match(fault({ other: bot(() => []) }).message, /"other" chose no move/);
  });

  it('finds the stack of a bot that failed in the element, from the record alone', () => {
    const game = { rules: cards(), bots: { fair: bot((view) => view.no.such) } };
    const trial = Trial.deal(game.rules, 'a');
    checkBotsAfter(game, trial.record);
    trial.play(trial.match.legalMoves(0)[0], 0);
    const { stack, blames } = faultOf(() => checkBotsAfter(game, trial.record)).report;
    assert.match(stack, /rules-faults\.e2e\.ts/);
    assert.equal(blames, 'bot-throw');
  });

  it('shrinks a throw to the fewest moves that show it', () => {
    const rules = {
      ...cards(),
      secret: false,
      seats: undefined,
      setup: () => 0,
      legalMoves: () => ['0', '1', '2', '3'],
      play: (sum, move) => sum + Number(move),
      view: (sum) => (sum >= 30 ? sum.no.such : sum),
      status: () => ({ over: false, turn: 0, scores: [0] }),
    };
    const { report } = faultOf(() => checkPlay(rules));
    assert.ok(report.record.moves.length > 10);
    assert.deepEqual(shrink(rules, report).record.moves, Array(10).fill([0, '3']));
  });

  it('takes a throw on a nonsense move for a throw, with that move in its record', () => {
    const sound = cards();
    const rules = {
      ...sound,
      play: (state, move, env) => sound.play(state, move[0].trim() && move, env),
    };
    const fault = faultOf(() => checkRefusals(rules));
    assert.ok(fault instanceof RulesThrew);
    assert.deepEqual(shrink(rules, fault.report).record.moves, [[0, '', 0]]);
  });
});
