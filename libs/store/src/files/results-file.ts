import * as v from 'valibot';
import {
  checkKind,
  parseAs,
  parseJson,
  readText,
  RESULTS_FORMAT,
  ROWS,
  usernameSchema,
} from '#protocol';

const resultsFile = v.object({
  player: v.object({
    username: usernameSchema,
    profile: v.pick(ROWS.users.entries.profile, ['name']),
    /** The player had no account, and typed the name for this file. */
    typed: v.optional(v.boolean()),
  }),
  scores: v.array(
    v.object({ ...v.omit(ROWS.scores, ['userId']).entries, record: v.optional(v.unknown()) }),
  ),
});

export type Results = v.InferOutput<typeof resultsFile>;

/** Checks a results file's shape. Its scores are checked as they are merged. */
export async function readResults(file: Blob): Promise<Results> {
  const json = parseJson('results', await readText(file));
  checkKind('results', RESULTS_FORMAT, json);
  return parseAs('results', '', resultsFile, json);
}
