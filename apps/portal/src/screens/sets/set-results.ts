import { namedResultsFile } from '#protocol';
import type { SetTry, Store } from '#store';
import { visit } from '../../state/visit.js';

/** The tries that are this pupil's, without practice. Guests share a device, so they get this visit's, or else the last. */
export function triesToHandIn(tries: SetTry[], isGuest: boolean): SetTry[] {
  const counted = tries.filter(({ report }) => !report?.practice);
  const recent = isGuest ? counted.filter(({ at }) => at >= visit.since) : counted;
  return recent.length ? recent : counted.slice(-1);
}

export async function resultsFileOf(
  { scores }: Store,
  name: string,
  tries: SetTry[],
): Promise<Blob> {
  const withRecords = await Promise.all(
    tries.map(async (score) => ({
      ...score,
      record: await scores.record(score.id),
    })),
  );
  return new Blob([JSON.stringify(namedResultsFile(name, withRecords))], {
    type: 'application/json',
  });
}
