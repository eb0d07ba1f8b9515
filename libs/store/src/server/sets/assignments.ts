import { isTransient, type Assignment } from '#protocol';
import { ownTriesAtSet } from '../../dexie/sets/tries.js';
import type { Assignments } from '../../sets.js';
import type { Connection } from '../connection.js';
import type { Copy } from '../copy.js';
import { askOrRecall } from './opened.js';

export function assignmentCalls(copy: Copy, { read, write }: Connection): Assignments {
  /** The server has yet to hear of a game that was just finished, or played offline. */
  async function isDoneHere({ setId, game, assignedAt }: Assignment): Promise<boolean> {
    const tries = await ownTriesAtSet(copy, setId);
    return tries.some((one) => one.game === game && one.at >= assignedAt && !one.report!.practice);
  }

  return {
    async toDo() {
      const given = await askOrRecall(copy.db, ['to-do'], () =>
        read('GET /me/assignments', {}),
      ).catch((error) => {
        if (!isTransient(error)) throw error;
        return [];
      });
      const done = await Promise.all(given.map(isDoneHere));
      return given.filter((_, at) => !done[at]);
    },
    ofSet: (setId) => read('GET /sets/:setId/assignments', { setId }),
    ofClass: (classId) => read('GET /classes/:classId/assignments', { classId }),
    give: ({ classId, ...body }) => write('PUT /classes/:classId/assignments', { classId, body }),
    remove: ({ classId, id: assignmentId }) =>
      write('DELETE /classes/:classId/assignments/:assignmentId', { classId, assignmentId }),
  };
}
