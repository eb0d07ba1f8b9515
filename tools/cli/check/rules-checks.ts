import {
  asParlourError,
  createMatch,
  createRandom,
  replay,
  type Match,
  type Rules,
} from 'parlour/core';

const SEEDS = Array.from({ length: 12 }, (_, index) => `check ${index}`);
const MOST_MOVES = 200;
const NONSENSE = ['', ' ', '?!', '-1', '999999', '__proto__', 'constructor'];

const summaryOf = (match: Match): string =>
  JSON.stringify([match.view(), match.status(), match.result(), match.record()]);

/** Rules that do not list their moves are tried on their set-up and their clock alone. */
export function playRandomly(
  rules: Rules,
  seed: string,
  beforeMove?: (match: Match) => void,
  { options = {}, mostMoves = MOST_MOVES } = {},
): Match {
  const match = createMatch(rules, { options, seed });
  const random = createRandom(`player ${seed}`).below;
  for (let count = 0; count < mostMoves && !match.status().over; count++) {
    match.advance(random(2000));
    beforeMove?.(match);
    const moves = match.legalMoves();
    const move = moves[random(moves.length || 1)];
    if (move !== undefined && !match.play(move).ok)
      throw new Error(`legalMoves lists "${move}", which play refuses.`);
  }
  return match;
}

/** Rules that throw would fail every other check too, with the wrong advice. */
export function checkPlay(rules: Rules): void {
  for (const seed of SEEDS) {
    const moves: string[] = [];
    const watched: Rules = {
      ...rules,
      play: (state, move, env) => (moves.push(move), rules.play(state, move, env)),
    };
    try {
      playRandomly(watched, seed, summaryOf);
    } catch (error) {
      const { message } = asParlourError(error);
      throw new Error(
        `With the seed "${seed}" and the moves ${JSON.stringify(moves)}: ${message}`,
        {
          cause: error,
        },
      );
    }
  }
}

export function checkDeterminism(rules: Rules, source: string): string {
  const [culprit] = /Math\.random|Date\.now|performance\.now|getRandomValues/.exec(source) ?? [];
  if (culprit) throw new Error(`The rules use ${culprit}.`);
  for (const seed of SEEDS) {
    if (summaryOf(playRandomly(rules, seed)) !== summaryOf(playRandomly(rules, seed))) {
      throw new Error('The same seed and moves gave two different games.');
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
        throw new Error(`The move "${move}" changed the state that play was given.`);
      return answer;
    },
  };
  for (const seed of SEEDS) {
    const match = playRandomly(watched, seed);
    if (summaryOf(replay(rules, JSON.stringify(match.record()))) !== summaryOf(match)) {
      throw new Error('A record did not replay to the game that was played.');
    }
  }
}

export function checkRefusals(rules: Rules): void {
  const tryNonsense = (match: Match): void => {
    const before = summaryOf(match);
    for (const move of NONSENSE) {
      const answer = match.play(move);
      if (answer.ok) throw new Error(`The nonsense "${move}" was taken as a move.`);
      if (!answer.code || !answer.message) throw new Error('A refusal has no code or no message.');
    }
    if (summaryOf(match) !== before) throw new Error('A refused move changed the game.');
  };
  for (const seed of SEEDS.slice(0, 3)) {
    if (
      summaryOf(playRandomly(rules, seed, tryNonsense)) !== summaryOf(playRandomly(rules, seed))
    ) {
      throw new Error('Refused moves changed how the game went on.');
    }
  }
}
