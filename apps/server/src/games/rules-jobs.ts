// Runs beside a game's rules: in a worker for ours, and in QuickJS for a stranger's. Only text crosses from there.
import { createReferee, type Referee } from '#rooms';
import { asParlourError, verifyRecord, type Bots, type Rules } from 'parlour/core';

/** What a game's `rules.js` sets `parlourGame` to. */
export interface GameScript {
  rules: Rules;
  bots?: Bots<unknown>;
}

export interface Jobs extends Referee {
  verify: (record: unknown) => ReturnType<typeof verifyRecord>;
}

/** Takes the JSON of a job's name and arguments, and gives that of `{ answer }` or `{ code, message, phrase }`. */
export function jobRunner({ rules, bots }: GameScript): (request: string) => string {
  const jobs: Jobs = {
    ...createReferee(rules, bots),
    verify: (record) => verifyRecord(rules, record),
  };
  return (request) => {
    try {
      const [name, ...given] = JSON.parse(request) as [keyof Jobs, ...unknown[]];
      return JSON.stringify({ answer: Reflect.apply(jobs[name], jobs, given) ?? null });
    } catch (thrown) {
      const { code, message, phrase } = asParlourError(thrown);
      return JSON.stringify({ code, message: message.slice(0, 300), phrase });
    }
  };
}
