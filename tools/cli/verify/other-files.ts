/** Files that say what they are. A backup may be too large to parse, so only its start is read. */
const MARKED: Record<string, string> = {
  backup: 'a backup of a portal. An admin restores it there, or with parlour server restore',
  'server-backup': 'a backup of a server. parlour server restore takes it',
  set: 'a teacher’s set. It opens in the studio',
};

/** The value of `parlour`, by which backups, sets and results files begin. */
export const markOf = (start: string): string | undefined =>
  /"parlour"\s*:\s*"([\w-]+)"/.exec(start)?.[1];

/** What a file is and where it belongs, if its first characters tell. */
export function kindByStart(start: string): string | undefined {
  if (start.startsWith('PK\x03\x04'))
    return 'a zip, such as a set file or a packed game. The portal opens those';
  if (start.startsWith('SQLite format 3')) return 'a database, such as a server’s';
  const mark = markOf(start);
  return mark && Object.hasOwn(MARKED, mark) ? MARKED[mark] : undefined;
}

/** The same for JSON that is known by its fields. */
export function kindByFields(json: unknown): string | undefined {
  const has = (...fields: string[]): boolean => fields.every((field) => field in Object(json));
  if (has('moves')) return;
  if (has('api', 'tag')) return 'a plugin’s manifest. parlour check tries that plugin';
  if (has('columns', 'items')) return MARKED.set;
  if (has('games')) return 'a site’s list of games. It belongs beside the portal’s index.html';
  if (has('puzzles')) return 'a pack of Four Pics puzzles. That game takes it as its pack';
}
