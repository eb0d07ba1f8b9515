import { createRandom, timedMove, viewsSoFar, waitingSeats, type GameRecord } from 'parlour/core';
import { counted, Fault, thrownReport } from '../faults/fault.js';
import { Trial } from '../faults/trial.js';
import { lineUpsOf, type LineUp, type RulesScript } from './line-ups.js';
import { stepRandomly } from './random-play.js';
import { shortened } from './short-games.js';

/** For each bot: it starts games for this long, and a game is cut off after the longer time. */
const BUDGET_MS = 500;
const LONGEST_GAME_MS = 4000;
const MOST_GAMES = 20;
const MOST_TURNS = 2000;

/** What a bot plays now. As in the runtime, it is made anew, and its seed comes from the game's. */
export function think(game: RulesScript, trial: Trial, name: string, seat: number): string[] {
  const { record, match } = trial;
  const seated = match.seats[seat].bot;
  const first = match.seats.findIndex(({ bot }) => bot);
  const seed =
    seat === first ? record.seed : `${record.seed} ${seated ? seat : record.moves.length}`;
  const views = trial.ask(() =>
    seated ? viewsSoFar(game.rules, record, seat) : [match.view(seat)],
  );
  const make = game.bots?.[name];
  if (!make) throw new Fault({ message: `The rules seat "${name}", which is not among the bots.` });
  try {
    const bot = make(`bot ${seed}`, seat);
    for (const view of structuredClone(views)) bot.see(view);
    return [...bot.choose()];
  } catch (thrown) {
    const { message, stack } = thrownReport(thrown);
    throw new Fault({
      message: `The bot "${name}" threw ${message}`,
      stack,
      record,
      blames: 'bot-throw',
    });
  }
}

/** Whether the bot moved. */
function playBot(game: RulesScript, trial: Trial, name: string, seat: number): boolean {
  const { record, match } = trial;
  const moves = think(game, trial, name, seat);
  for (const move of moves) {
    if (!waitingSeats(match.status()).includes(seat)) break;
    const answer = trial.play(move, seat);
    if (answer.ok) continue;
    throw new Fault({
      message: `The bot "${name}" played "${move}", which is illegal: ${answer.message}`,
      record: { ...record, moves: [...record.moves, timedMove(match.time, String(move), seat)] },
      blames: 'bot-move',
    });
  }
  return moves.length > 0;
}

/** Throws if a bot fails where a record ends. An element tells of that without its stack. */
export function checkBotsAfter(game: RulesScript, record: GameRecord): void {
  const trial = Trial.open(game.rules, record);
  if (!game.bots || !trial.follow(record).ok) return;
  const { match } = trial;
  const seat = waitingSeats(match.status()).find((waiting) => match.seats[waiting].bot);
  if (seat !== undefined) playBot(game, trial, match.seats[seat].bot!, seat);
}

/** Gives the game as far as it came. */
function playGame(game: RulesScript, { options, adviser, bots }: LineUp, seed: string): Trial {
  const trial = Trial.deal(game.rules, seed, options);
  const { match } = trial;
  const random = createRandom(`player ${seed}`).below;
  const deadline = performance.now() + LONGEST_GAME_MS;
  // Where the rules list no moves, only a bot can play the people's seats.
  const standIn = adviser ?? (game.rules.legalMoves ? undefined : bots[0]);
  for (let turn = 0; turn < MOST_TURNS && performance.now() < deadline; turn++) {
    const waiting = waitingSeats(match.status());
    const moved = waiting.some((seat) => {
      const name = match.seats[seat].bot ?? standIn;
      return name && playBot(game, trial, name, seat);
    });
    if (moved) continue;
    const onlyBots = waiting.length && waiting.every((seat) => match.seats[seat].bot);
    if (onlyBots && match.due === null) {
      const message = `The bot "${match.seats[waiting[0]].bot}" chose no move, so the game cannot go on.`;
      throw new Fault({ message, record: trial.record });
    }
    if (onlyBots) trial.advanceTo(match.due!);
    else if (!stepRandomly(trial, random)) break;
  }
  return trial;
}

export function checkBots(game: RulesScript): string {
  const lineUps = lineUpsOf(game).filter(({ bots }) => bots.length);
  // The first release left the bots out of a rules script.
  if (lineUps.length && !game.bots)
    return 'not tried alone, since the rules script has none; the element plays its own';
  const notes = lineUps.map((lineUp) => {
    const lengths = [{ ...lineUp, options: shortened(game.rules, lineUp.options) }, lineUp];
    const deadline = performance.now() + BUDGET_MS;
    let [ended, moves] = [0, 0];
    for (let count = 0; count < MOST_GAMES && performance.now() < deadline; count++) {
      const { match, record } = playGame(game, lengths[count % 2], `check ${count}`);
      if (match.status().over) ended++;
      moves += record.moves.length;
    }
    const played = ended
      ? counted(ended, 'whole game')
      : `${counted(moves, 'move')}, but no whole game`;
    return `${lineUp.bots.join(' and ')}, ${played}`;
  });
  return notes.join('; ') || 'it has none';
}
