import { quote } from './error.js';
import { Match } from './match.js';
import type { GivenOptions } from './options.js';
import { badRecord, readRecord, type GameRecord } from './record.js';
import type { Rules } from './rules.js';
import { checkOptions, withPracticeMark } from './setup.js';

/** The version of the rules under which a record was played. */
export function rulesFor<Played extends Rules>(
  rules: Played,
  { game, version }: GameRecord,
): Played {
  if (game !== rules.id) throw badRecord(`it is a game of ${quote(game)}, not of ${rules.id}`);
  let played: Rules | undefined = rules;
  while (played && played.version !== version) played = played.previous;
  if (!played)
    throw badRecord(`it needs version ${version} of the rules, and this is ${rules.version}`);
  return played as Played;
}

/** Plays a record's move number `index` at its time. */
export function replayMove(match: Match, { moves }: GameRecord, index: number): void {
  const { 0: time, 1: move, 2: seat } = moves[index];
  match.advance(time - match.time);
  const answer = match.play(move, seat);
  if (!answer.ok) {
    throw badRecord(
      `move ${index + 1}, ${quote(move)}, is illegal (${answer.message.replace(/\.$/, '')})`,
    );
  }
}

/**
 * Plays a record, or its JSON text, again: all of it, or its first `moveCount` moves.
 * Throws a `ParlourError` that names the cause where it is broken or a move is illegal.
 */
export function replay<Options, State, View>(
  rules: Rules<Options, State, View>,
  input: unknown,
  moveCount?: number,
): Match<Options, State, View> {
  const record = readRecord(input);
  const played = rulesFor(rules, record);
  const options = checkOptions(played, record.options as GivenOptions<Options>);
  const marks = withPracticeMark(played, options, record.marks);
  const match = new Match(played, { ...record, options, marks });
  const count = Math.min(moveCount ?? Infinity, record.moves.length);
  for (let index = 0; index < count; index++) replayMove(match, record, index);
  if (moveCount === undefined) match.advance(record.time - match.time);
  return match;
}
