import type { Sets } from '../../sets.js';
import { watch } from '../../watch.js';
import type { CopyDatabase } from '../copy.js';

/** The files of the opened sets that have been played to the end here. */
async function playedMedia(db: CopyDatabase): Promise<string[]> {
  const names: string[] = [];
  for (const key of await db.opened.toCollection().primaryKeys()) {
    const [kind, setId] = key;
    if (kind === 'game' && (await db.scores.where({ 'report.set': setId }).count()))
      names.push(...((await db.opened.get(key))?.media ?? []));
  }
  return names;
}

/**
 * A game loads only the files that it shows. Once a set has been played, the rest are fetched too, so
 * that another deal of it plays offline. Gives the way to stop.
 */
export function keepPlayedMedia(db: CopyDatabase, sets: Sets): () => void {
  const asked = new Set<string>();
  async function fetchMissing(names: string[]): Promise<void> {
    for (const name of names) {
      if (asked.has(name)) continue;
      asked.add(name);
      if (!(await db.media.where({ name }).count())) await sets.readMedia(name);
    }
  }
  return watch(
    () => playedMedia(db),
    (names) => void fetchMissing(names).catch(() => asked.clear()),
    () => {},
  );
}
