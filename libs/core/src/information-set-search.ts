import type { BotMaker } from './bot.js';
import { createRandom, type Draw } from './random.js';
import { waitingSeats, type Rules } from './rules.js';
import { mostPromising, mostTried, newLine, playListed, type Line } from './search-line.js';

/** How much of a game's worth is the win. The rest is the lead, which tells moves apart sooner. */
const WIN_WEIGHT = 0.5;

/** Makes a judge of how a game went for a seat, from 0 to 1. It scales leads by those it has seen. */
function createJudge(): (scores: number[], seat: number) => number {
  let [least, most] = [Infinity, -Infinity];
  return (scores, seat) => {
    const own = scores[seat];
    const others = scores.filter((_, other) => other !== seat);
    const lead = own - others.reduce((sum, score) => sum + score / others.length, 0);
    [least, most] = [Math.min(least, lead), Math.max(most, lead)];
    const win = own < Math.max(...others) ? 0 : 1 / scores.filter((score) => score === own).length;
    return WIN_WEIGHT * win + (1 - WIN_WEIGHT) * ((lead - least) / (most - least) || 0);
  };
}

/**
 * Monte Carlo tree search over what each seat knows. Every game is played out from a new guess.
 * What is learnt about a move is kept under its mover's view, so no seat in those games can act on
 * another's cards or on a move that it has not seen.
 */
export function informationSetSearch<Options, State, View>(
  rules: Rules<Options, State, View>,
  iterations: number,
  depth: number,
): BotMaker<View> {
  function search(view: View, searcher: number, random: Draw): Line {
    const root = newLine();
    const known = new Map<string, Line>();
    const judge = createJudge();

    function lineAt(state: State, seat: number): Line {
      const key = seat + ' ' + JSON.stringify(rules.view(state, seat));
      if (!known.has(key)) known.set(key, newLine());
      return known.get(key)!;
    }

    function playOut(): void {
      const path: [step: Line, seat: number][] = [];
      // A seat learns one new move a game, and from there it plays at random.
      const playsAtRandom: boolean[] = [];
      let state = rules.guess!(view, searcher, random);
      let status = rules.status(state);
      for (let count = 0; count < depth && !status.over; count++, status = rules.status(state)) {
        const seat: number | undefined = count ? waitingSeats(status)[0] : searcher;
        const moves = seat === undefined ? [] : rules.legalMoves!(state, seat);
        if (!moves.length) {
          if (!rules.clock || rules.clock.due(state) === null) break;
          state = rules.clock.fire(state, { now: 0, random });
          continue;
        }
        let move = moves[random(moves.length)];
        if (moves.length > 1 && !playsAtRandom[seat]) {
          const line = count ? lineAt(state, seat) : root;
          move = mostPromising(line, moves, random);
          playsAtRandom[seat] = !line.next.has(move);
          const step = line.next.get(move) ?? newLine();
          line.next.set(move, step);
          // Counted at once, so that a game that comes back to a view tries something else there.
          line.games++;
          step.games++;
          path.push([step, seat]);
        }
        state = playListed(rules, state, move, { now: 0, random, seat });
      }
      for (const [step, seat] of path) step.worth += judge(status.scores, seat);
    }

    for (let count = 0; count < iterations; count++) playOut();
    return root;
  }

  return (seed, seat) => {
    if (seat === undefined)
      throw new TypeError('A bot that guesses needs its seat: bot(seed, seat).');
    const random = createRandom(seed).below;
    let present: View | undefined;
    return {
      see: (view) => void (present = view),
      choose() {
        if (present === undefined) return [];
        const state = rules.guess!(present, seat, random);
        if (!waitingSeats(rules.status(state)).includes(seat)) return [];
        const moves = rules.legalMoves!(state, seat);
        return moves.length < 2 ? moves : [mostTried(search(present, seat, random), moves)];
      },
    };
  };
}
