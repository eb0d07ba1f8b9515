// Which of a set's tries the report is about.
import type { GivenAssignment } from '#protocol';
import type { SetTry } from '#store';

export interface Selection {
  /** What there is to choose from: each class's id and name, and each game's id. */
  classes: [string, string][];
  games: string[];
  /** What is chosen. Empty for all. */
  classId: string;
  game: string;
  tries: SetTry[];
  assignments: GivenAssignment[];
  /** How many tries of the set's maker are left out. They count only until someone else has played. */
  ownLeftOut: number;
}

/** A class or a game that is asked for and is not there is taken as no choice. */
export function select(
  all: SetTry[],
  given: GivenAssignment[],
  asked: Record<string, string>,
  makerId?: string,
): Selection {
  const others = all.filter(({ userId }) => userId !== makerId);
  const played = others.length ? others : all;
  const games = [...new Set([...played, ...given].map(({ game }) => game))];
  const game = games.includes(asked.game) ? asked.game : '';
  const chosen = given.find(({ classId }) => classId === asked.class);
  const pupils = chosen && new Set(chosen.pupils.map(({ id }) => id));
  const isOfGame = (one: { game: string }): boolean => !game || one.game === game;
  return {
    classes: [...new Map(given.map(({ classId, className }) => [classId, className]))],
    games,
    classId: chosen?.classId ?? '',
    game,
    tries: played.filter(isOfGame).filter(({ userId }) => pupils?.has(userId) ?? true),
    assignments: given.filter(isOfGame).filter((one) => !chosen || one.classId === chosen.classId),
    ownLeftOut: all.length - played.length,
  };
}
