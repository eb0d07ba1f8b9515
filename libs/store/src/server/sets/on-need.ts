// The code for sets is loaded when it is first called.
import type { Assignments, Sets } from '../../sets.js';
import { outside } from '../../watch.js';
import type { Connection } from '../connection.js';
import type { Copy } from '../copy.js';

type Calls = Record<string, (...given: unknown[]) => Promise<unknown>>;

function onNeed<Part, Name extends keyof Part & string>(
  load: () => Promise<Part>,
  names: Name[],
): Pick<Part, Name> {
  const calls: Calls = {};
  for (const name of names)
    calls[name] = async (...given) => ((await outside(load())) as Calls)[name](...given);
  return calls as Pick<Part, Name>;
}

export const serverSets = (copy: Copy, connection: Connection): Sets => ({
  makers: 'teacher',
  linksById: true,
  ...onNeed(
    async () => (await import('./sets.js')).setCalls(copy, connection),
    [
      'list',
      'read',
      'create',
      'edit',
      'remove',
      'addMedia',
      'readMedia',
      'forGame',
      'tries',
      'ownTries',
    ],
  ),
});

export const serverAssignments = (copy: Copy, connection: Connection): Assignments =>
  onNeed(
    async () => (await import('./assignments.js')).assignmentCalls(copy, connection),
    ['toDo', 'ofSet', 'ofClass', 'give', 'remove'],
  );
