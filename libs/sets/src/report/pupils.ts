// Who has played a set, and who has not.
import { isBetter, type GivenAssignment } from '#protocol';
import { groupBy, type Try } from './tries.js';

export interface PupilResult<One extends Try = Try> {
  id: string;
  name: string;
  tries: One[];
  /** Their best on each board that they have played on. */
  bests: One[];
  /** In all of their tries that have one, in milliseconds. */
  time?: number;
}

export interface ClassProgress {
  id: string;
  name: string;
  pupils: number;
  /** The names of those who have yet to do one of them. */
  waitingFor: string[];
}

const orderIn = (language?: string): Intl.Collator =>
  new Intl.Collator(language, { numeric: true });

/** One that is not ranked stands only where there is no other. */
function bestOf<One extends Try>(tries: One[]): One {
  const ranked = tries.filter(({ ranked }) => ranked);
  return (ranked.length ? ranked : tries).reduce((best, one) => (isBetter(one, best) ? one : best));
}

/** By name. */
export function pupilResults<One extends Try>(tries: One[], language?: string): PupilResult<One>[] {
  const { compare } = orderIn(language);
  const pupils = groupBy(tries, ({ userId }) => userId).map((own) => {
    const times = own.flatMap(({ time }) => time ?? []);
    return {
      id: own[0].userId,
      name: own[0].player,
      tries: own,
      bests: groupBy(own, ({ game, board }) => `${game} ${board}`).map(bestOf),
      time: times.length ? times.reduce((sum, time) => sum + time) : undefined,
    };
  });
  return pupils.sort((a, b) => compare(a.name, b.name));
}

/** Each class that has one of these assignments, by name. */
export function classProgress(assignments: GivenAssignment[], language?: string): ClassProgress[] {
  const { compare } = orderIn(language);
  const classes = groupBy(assignments, ({ classId }) => classId).map((given) => {
    const [{ classId, className, pupils }] = given;
    const waiting = new Set(
      given.flatMap((one) => one.pupils.flatMap(({ id, doneAt }) => (doneAt ? [] : id))),
    );
    return {
      id: classId,
      name: className,
      pupils: pupils.length,
      waitingFor: pupils.flatMap(({ id, name }) => (waiting.has(id) ? name : [])).sort(compare),
    };
  });
  return classes.sort((a, b) => compare(a.name, b.name));
}
