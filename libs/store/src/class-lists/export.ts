// Programs read these files, so their words are English whatever the portal's language.
import type { Profile } from '#protocol';
import { csvFile, csvLines } from '#sheets';
import type { Store } from '../store.js';
import type { MadePassword } from './held-passwords.js';

const PROFILE_HEADERS: Record<keyof Profile, string> = {
  name: 'Name and surname',
  phone: 'Phone',
  address: 'Address',
  city: 'City',
  country: 'Country',
  email: 'E-mail',
};
const ID_HEADER = 'School’s id';

const FIELDS = Object.keys(PROFILE_HEADERS) as (keyof Profile)[];

const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');

/** Every user, without passwords, in the columns that the import reads. */
export async function exportUsersCsv(store: Store): Promise<Blob> {
  const users = await store.users.all();
  const rows = users.map(({ username, role, profile, schoolId = '' }) => [
    username,
    role,
    ...FIELDS.map((field) => profile[field]),
    schoolId,
  ]);
  return csvFile([
    csvLines([['Username', 'Role', ...Object.values(PROFILE_HEADERS), ID_HEADER], ...rows]),
  ]);
}

export function passwordsCsv(made: MadePassword[]): Blob {
  const header = ['Username', 'Password', PROFILE_HEADERS.name];
  if (made.some(({ schoolId }) => schoolId)) header.push(ID_HEADER);
  const rows = made.map(({ username, password, name, schoolId = '' }) =>
    [username, password, name, schoolId].slice(0, header.length),
  );
  return csvFile([csvLines([header, ...rows])]);
}

export async function exportScoresCsv(store: Store): Promise<Blob> {
  const lines = [
    csvLines([
      ['Username', 'Name', 'Game', 'Board', 'Score', 'Unit', 'Time (UTC)', 'Ranked', 'Checked'],
    ]),
  ];
  await store.users.eachScore((scores) =>
    lines.push(
      csvLines(
        scores.map(
          ({ username, name, game, label, score, unit, at, ranked, checked, unfinished }) => {
            const time = new Date(at).toISOString().slice(0, 19).replace('T', ' ');
            return [
              username,
              name,
              game,
              label,
              unfinished ?? score,
              unfinished ? '' : unit,
              time,
              yesOrNo(ranked),
              yesOrNo(checked),
            ];
          },
        ),
      ),
    ),
  );
  return csvFile(lines);
}
