import { replay, type Match, type Rules } from 'parlour/core';
import { counted, Fault, type FaultReport } from '../faults/fault.js';
import { askEverything, RulesThrew, type Trial } from '../faults/trial.js';
import { lineUpsOf } from './line-ups.js';
import { playRandomly } from './random-play.js';
import { placeOf } from './shrink.js';

const SEEDS = Array.from({ length: 12 }, (_, index) => `check ${index}`);
const NONSENSE = ['', ' ', '?!', '-1', '999999', '__proto__', 'constructor'];

/** After the first dozen, games are played until there are this many, or the time is up. */
const MOST_GAMES = 200;
const BUDGET_MS = 1000;
const MOST_MOVES = 2000;

const summaryOf = ({ match }: { match: Match }): string =>
  JSON.stringify([match.view(), match.status(), match.result(), match.record()]);

const fail = (message: string): never => {
  throw new Fault({ message });
};

/** Rules that throw would fail every other check too, with the wrong advice. */
export function checkPlay(rules: Rules): string {
  const lineUps = lineUpsOf({ rules });
  const deadline = performance.now() + BUDGET_MS;
  const throws: FaultReport[] = [];
  let [games, ended] = [0, 0];
  for (; games < SEEDS.length || (games < MOST_GAMES && performance.now() < deadline); games++) {
    try {
      const { match } = playRandomly(rules, `check ${games}`, {
        options: lineUps[games % lineUps.length].options,
        mostMoves: MOST_MOVES,
        watch: (trial) => askEverything(trial.match),
      });
      if (match.status().over) ended++;
    } catch (error) {
      if (!(error instanceof RulesThrew)) throw error;
      throws.push(error.report);
    }
  }
  // Another seed may reach the first throw much sooner.
  const [soonest] = throws
    .filter((report) => placeOf(report) === placeOf(throws[0]))
    .sort((one, other) => one.record!.moves.length - other.record!.moves.length);
  if (soonest) throw new RulesThrew(new Fault(soonest), soonest.record!);
  return rules.legalMoves
    ? `${counted(games, 'game')}, ${ended === games ? 'all' : ended} to the end`
    : 'only the set-up and the clock, since the rules have no legalMoves';
}

export function checkDeterminism(rules: Rules, source: string): string {
  const [culprit] = /Math\.random|Date\.now|performance\.now|getRandomValues/.exec(source) ?? [];
  if (culprit) fail(`The rules use ${culprit}.`);
  for (const seed of SEEDS) {
    if (summaryOf(playRandomly(rules, seed)) !== summaryOf(playRandomly(rules, seed))) {
      fail('The same seed and moves gave two different games.');
    }
  }
  return rules.legalMoves
    ? `${SEEDS.length} random games`
    : 'without moves, since the rules have no legalMoves';
}

export function checkReplay(rules: Rules): void {
  const watched: Rules = {
    ...rules,
    play(state, move, env) {
      const before = JSON.stringify(state);
      const answer = rules.play(state, move, env);
      if (JSON.stringify(state) !== before)
        fail(`The move "${move}" changed the state that play was given.`);
      return answer;
    },
  };
  for (const seed of SEEDS) {
    const trial = playRandomly(watched, seed);
    const match = replay(rules, JSON.stringify(trial.match.record()));
    if (summaryOf({ match }) !== summaryOf(trial)) {
      fail('A record did not replay to the game that was played.');
    }
  }
}

export function checkRefusals(rules: Rules): void {
  const tryNonsense = (trial: Trial): void => {
    const before = summaryOf(trial);
    for (const move of NONSENSE) {
      const answer = trial.play(move);
      if (answer.ok) fail(`The nonsense "${move}" was taken as a move.`);
      else if (!answer.code || !answer.message) fail('A refusal has no code or no message.');
    }
    if (summaryOf(trial) !== before) fail('A refused move changed the game.');
  };
  for (const seed of SEEDS.slice(0, 3)) {
    if (
      summaryOf(playRandomly(rules, seed, { watch: tryNonsense })) !==
      summaryOf(playRandomly(rules, seed))
    ) {
      fail('Refused moves changed how the game went on.');
    }
  }
}
