import { playRandomly, randomMove, type Strategy } from '#testing';
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createMatch, createRandom, replay, type Match, type Rules } from 'parlour/core';

export interface RulesCases extends Strategy {
  /** The options to try the rules with, by name. */
  variants: Record<string, object>;
  /** The most moves tried in one game. */
  tries?: number;
  /** Moves that look right but are refused at some point. */
  suspectMoves?: string[];
  /** The same state with everything that a player may not know made different. */
  disguise(state: never): unknown;
  /** The address of a JSON list of `{ record, view, status, result }`, which must never change. */
  golden: URL;
}

function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || !value || Object.isFrozen(value) || ArrayBuffer.isView(value))
    return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** The same rules, which throw if they change a state in place. */
function guarded(rules: Rules, seen: (state: unknown) => void = () => {}): Rules {
  const keep = (state: unknown) => (seen(state), deepFreeze(state));
  return {
    ...rules,
    status: (state) => rules.status(keep(state)),
    play: (state, move, env) => rules.play(keep(state), move, env),
    clock: rules.clock && {
      due: rules.clock.due,
      fire: (state, env) => rules.clock!.fire(keep(state), env),
    },
  };
}

const position = (match: Match) => ({
  view: match.view(),
  status: match.status(),
  time: match.time,
  due: match.due,
});
const everything = (match: Match) => ({
  ...position(match),
  result: match.result(),
  record: match.record(),
});

/** What every game's rules must hold to. */
export function rulesConformance(plain: Rules, cases: RulesCases): void {
  const rules = guarded(plain);
  const tries = fc.integer({ min: 0, max: cases.tries ?? 120 });

  for (const [name, options] of Object.entries(cases.variants)) {
    describe(`${rules.id} (${name}) conforms`, () => {
      const played = (seed: string, count: number, by = rules) =>
        playRandomly(createMatch(by, { options, seed }), seed, count, cases);
      const holds = (sentence: string, check: (seed: string, count: number) => void) =>
        it(sentence, () =>
          fc.assert(fc.property(fc.string(), tries, check), { seed: 1, numRuns: 15 }),
        );

      holds('the same seed and moves give the same game', (seed, count) => {
        expect(everything(played(seed, count))).to.deep.equal(everything(played(seed, count)));
      });

      holds('a replay of the record, as JSON, equals the game that was played', (seed, count) => {
        const match = played(seed, count);
        expect(everything(replay(rules, JSON.stringify(match.record())))).to.deep.equal(
          everything(match),
        );
      });

      holds('time that passes in small steps gives the same game as in one', (seed, count) => {
        const [atOnce, inSteps] = [played(seed, count), played(seed, count)];
        atOnce.advance(3500);
        for (let step = 0; step < 500; step++) inSteps.advance(7);
        expect(everything(inSteps)).to.deep.equal(everything(atOnce));
      });

      holds('a refused move changes nothing, now or later', (seed, count) => {
        const [match, twin] = [played(seed, count), played(seed, count)];
        const wrong = ['', ' ', '__proto__', 'constructor', '\u0000', 'x'.repeat(500), null, 7];
        for (const move of wrong)
          expect(match.play(move as string), String(move)).to.include({ ok: false });
        for (const move of cases.suspectMoves ?? []) {
          const answer = match.play(move);
          if (answer.ok) twin.play(move);
          else
            expect(
              [answer.code, answer.message].every(Boolean) && !/\{\w+\}/.test(answer.message),
              answer.message,
            ).to.equal(true);
        }
        expect(everything(playRandomly(match, 'on', 20, cases))).to.deep.equal(
          everything(playRandomly(twin, 'on', 20, cases)),
        );
      });

      holds('undo restores the game, its chance included, and unranks it', (seed, count) => {
        const [match, twin] = [played(seed, count), played(seed, count)];
        const move = randomMove(match, createRandom(seed).below, cases);
        fc.pre(move !== undefined && match.play(move).ok);
        match.advance(5000);
        expect(match.undo()).to.equal(true);
        expect(match.record().marks).to.include('undo');
        expect(position(match)).to.deep.equal(position(twin));
        expect(position(playRandomly(match, 'on', 20, cases))).to.deep.equal(
          position(playRandomly(twin, 'on', 20, cases)),
        );
      });

      holds('a view is plain JSON, and leaks nothing', (seed, count) => {
        let state: unknown;
        const match = played(
          seed,
          count,
          guarded(plain, (latest) => (state = latest)),
        );
        for (const seat of [null, ...match.status().scores.keys()]) {
          const view = plain.view(state, seat);
          expect(JSON.parse(JSON.stringify(view))).to.deep.equal(view);
          expect(plain.view(cases.disguise(state as never), seat)).to.deep.equal(view);
        }
      });
    });
  }

  describe(`${rules.id}'s golden records`, () => {
    it('replay to the games that they were', async () => {
      const games = await (await fetch(cases.golden)).json();
      expect(games).to.have.length.above(0);
      for (const { record, view, status, result } of games) {
        const match = replay(rules, record);
        // A later release may add to a view or a result, but not change what was in it.
        expect(match.view()).to.deep.include(view);
        expect(match.status()).to.deep.equal(status);
        expect(match.result()).to.deep.include(result);
      }
    });
  });
}
