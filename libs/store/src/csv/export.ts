import { PROFILE_FIELDS } from '../accounts/fields.js';
import { requireAdmin } from '../accounts/session.js';
import { eachBatch } from '../files/batches.js';
import type { Profile } from '../rows.js';
import type { Store } from '../store.js';
import { csvFile, csvLines } from './cells.js';

const BATCH = 1000;
const FIELDS = Object.keys(PROFILE_FIELDS) as (keyof Profile)[];

const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');

/** Every user, without passwords, in the columns that the import reads. */
export async function exportUsersCsv(store: Store): Promise<Blob> {
  await requireAdmin(store);
  const users = await store.db.users.orderBy('key').toArray();
  const rows = users.map(({ username, role, profile }) => [
    username,
    role,
    ...FIELDS.map((field) => profile[field]),
  ]);
  return csvFile([csvLines([['Username', 'Role', ...Object.values(PROFILE_FIELDS)], ...rows])]);
}

/** Every score. A guest's has no username. */
export async function exportScoresCsv(store: Store): Promise<Blob> {
  await requireAdmin(store);
  const users = new Map((await store.db.users.toArray()).map((user) => [user.id, user]));
  const lines = [
    csvLines([
      ['Username', 'Name', 'Game', 'Board', 'Score', 'Unit', 'Time (UTC)', 'Ranked', 'Checked'],
    ]),
  ];
  await eachBatch(store.db.scores, BATCH, (scores) =>
    lines.push(
      csvLines(
        scores.map(({ userId, game, label, score, unit, at, ranked, checked }) => {
          const user = users.get(userId);
          const time = new Date(at).toISOString().slice(0, 19).replace('T', ' ');
          return [
            user?.username ?? '',
            user?.profile.name ?? '',
            game,
            label,
            score,
            unit,
            time,
            yesOrNo(ranked),
            yesOrNo(checked),
          ];
        }),
      ),
    ),
  );
  return csvFile(lines);
}
