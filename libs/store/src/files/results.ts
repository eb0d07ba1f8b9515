import { ParlourError, readRecord, type GameRecord } from 'parlour/core';
import * as v from 'valibot';
import { accountOf, asAdmin, requireAdmin, requireUser } from '../accounts/session.js';
import { userRow } from '../accounts/users.js';
import { scoresOf, startingWith } from '../database.js';
import { addScore, judge, type Judged } from '../play/results.js';
import { restandAll } from '../play/standings.js';
import { ROWS, username, type Score } from '../rows.js';
import type { Progress, Store, Verifier } from '../store.js';
import { checkKind, parseAs, parseJson } from './file-kind.js';
import { readText } from './text.js';

const RESULTS_FORMAT = 1;

const entry = v.object({
  ...v.omit(ROWS.scores, ['userId']).entries,
  record: v.optional(v.unknown()),
});
const resultsFile = v.object({
  player: v.object({ username, profile: v.pick(ROWS.users.entries.profile, ['name']) }),
  scores: v.array(entry),
});

export interface MergeReport {
  player: string;
  /** Whether the player had no account here, and got one without a password. */
  newPlayer: boolean;
  added: number;
  /** Of those added, how many came without a record that could be replayed. */
  unchecked: number;
  alreadyHere: number;
  /** Why each refused score was refused. */
  refused: string[];
}

/**
 * The signed-in player's results, for an admin to merge. With `everything`, the same file also has
 * the rest of their profile, their settings and their unfinished games.
 */
export async function exportOwnData(store: Store, everything = false): Promise<Blob> {
  const { db } = store;
  const user = await requireUser(store);
  const scores = await scoresOf(db, user.id).toArray();
  const records = await db.records.bulkGet(scores.map(({ id }) => id));
  const file = {
    parlour: 'results',
    format: RESULTS_FORMAT,
    player: everything
      ? accountOf(user)
      : { username: user.username, profile: { name: user.profile.name } },
    scores: scores.map(({ userId, ...score }, index) => ({
      ...score,
      record: records[index]?.record,
    })),
    ...(everything && {
      settings: await startingWith(db.settings, [user.id]).toArray(),
      saved: await startingWith(db.saved, [user.id]).toArray(),
    }),
  };
  return new Blob([JSON.stringify(file)], { type: 'application/json' });
}

async function judgeEntry(
  { record: given, ...score }: v.InferOutput<typeof entry>,
  verify: Verifier,
): Promise<[Judged & { at: number }, GameRecord?]> {
  if (!given) return [{ ...score, checked: false }];
  const record = readRecord(given);
  const judged = await judge(
    { ...score, record, fallback: { ...score, rankable: score.ranked } },
    verify,
  );
  // Only the device that it was played on knows whether it was a second try at a daily game.
  return [
    { ...judged, ranked: judged.ranked && score.ranked, pinned: score.pinned, at: score.at },
    record,
  ];
}

/** Adds a player's results file to this device's scores. Merging it again adds nothing. */
export async function mergeResults(
  store: Store,
  file: Blob,
  verify: Verifier,
  progress?: Progress,
): Promise<MergeReport> {
  const { db } = store;
  await requireAdmin(store);
  const json = parseJson('results', await readText(file));
  checkKind('results', RESULTS_FORMAT, json);
  const { player, scores } = parseAs('results', '', resultsFile, json);
  const known = await db.scores.bulkGet(scores.map(({ id }) => id));

  const accepted: Awaited<ReturnType<typeof judgeEntry>>[] = [];
  const refused: string[] = [];
  for (const [index, score] of scores.entries()) {
    try {
      if (!known[index]) accepted.push(await judgeEntry(score, verify));
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      refused.push(`Score ${index + 1} (${score.game}): ${error.message}`);
    }
    progress?.((index + 1) / scores.length);
  }

  return asAdmin(store, async () => {
    const existing = await db.users.get({ key: player.username.toLowerCase() });
    const user = existing ?? userRow(player);
    const newPlayer = !existing && accepted.length > 0;
    if (newPlayer) await db.users.add(user);
    const added: Score[] = [];
    for (const [judged, record] of accepted) {
      const { game, board } = judged;
      // Only a replay may say what a known board counts, and which way.
      const [replayed] =
        accepted.find(([other]) => other.checked && other.game === game && other.board === board) ??
        [];
      const { label, order, unit } = replayed ?? (await db.boards.get([game, board])) ?? judged;
      const score = await addScore(db, { ...judged, label, order, unit, userId: user.id }, record);
      if (score) added.push(score);
    }
    await restandAll(db, added);
    return {
      player: user.username,
      newPlayer,
      added: added.length,
      unchecked: added.filter(({ checked }) => !checked).length,
      alreadyHere: scores.length - added.length - refused.length,
      refused,
    };
  });
}
