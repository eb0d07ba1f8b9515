import {
  boardTraits,
  checkClaim,
  withUnfinished,
  type CheckedScore,
  type Progress,
  type Score,
  type Verifier,
} from '#protocol';
import {
  ParlourError,
  phrase,
  phraseOf,
  readRecord,
  type GameRecord,
  type Phrase,
} from 'parlour/core';
import type { MergeReport, MergeTarget } from '../../files/merges.js';
import { readResults, type Results } from '../../files/results-file.js';
import { asAdmin, requireAdmin } from '../accounts/session.js';
import { insertUser, userRow } from '../accounts/users.js';
import type { Local } from '../local.js';
import { addScore } from '../play/add-score.js';
import { updateStandings } from '../play/standings.js';
import { SCORES } from '../tables.js';
import { previewMerge } from './merge-preview.js';

async function checkEntry(
  { record: given, ...written }: Results['scores'][number],
  verify: Verifier,
): Promise<[CheckedScore & { at: number }, GameRecord?]> {
  const score = withUnfinished(written);
  if (!given) return [{ ...score, checked: false }];
  const record = readRecord(given);
  const checked = await checkClaim(
    { ...score, record, fallback: { ...score, rankable: score.ranked } },
    verify,
  );
  // Only the device that it was played on knows whether it was a second try at a daily game.
  return [
    { ...checked, ranked: checked.ranked && score.ranked, pinned: score.pinned, at: score.at },
    record,
  ];
}

export async function mergeResults(
  local: Local,
  file: Blob | Results,
  verify: Verifier,
  progress?: Progress,
  target?: MergeTarget,
): Promise<MergeReport> {
  const { db } = local;
  await requireAdmin(local);
  const results = file instanceof Blob ? await readResults(file) : file;
  const { scores } = results;
  const { id, username, name, isNew } = target ?? (await previewMerge(local, [results]))[0].target;
  const known = await db.scores.bulkGet(scores.map(({ id }) => id));

  const accepted: Awaited<ReturnType<typeof checkEntry>>[] = [];
  const refused: Phrase[] = [];
  for (const [index, score] of scores.entries()) {
    try {
      if (!known[index]) accepted.push(await checkEntry(score, verify));
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      refused.push(
        phrase('Score {number} ({game}): {cause}', {
          number: index + 1,
          game: score.game,
          cause: phraseOf(error),
        }),
      );
    }
    progress?.((index + 1) / scores.length);
  }

  return asAdmin(local, SCORES, async () => {
    const existing = await db.users.get(id);
    if (!existing && !isNew)
      throw new ParlourError(
        'gone',
        phrase('The account {username} no longer exists.', { username }),
      );
    const user = existing ?? { ...userRow({ username, profile: { name } }), id };
    const newPlayer = !existing && accepted.length > 0;
    if (newPlayer) await insertUser(db, user);
    const added: Score[] = [];
    for (const [checked, record] of accepted) {
      const { game, board } = checked;
      // Only a replay may say what a known board counts, and which way.
      const [replayed] =
        accepted.find(([other]) => other.checked && other.game === game && other.board === board) ??
        [];
      const traits = boardTraits(replayed ?? (await db.boards.get([game, board])) ?? checked);
      const { labelPhrase, ...unnamed } = checked;
      const score = await addScore(db, { ...unnamed, ...traits, userId: user.id }, record);
      if (score) added.push(score);
    }
    await updateStandings(db, added);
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
