import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { replay, type GameRecord, type Match, type Rules } from 'parlour/core';
import type { Plugin } from '../../../libs/host/src/plugins/plugin.js';
import { thrownReport } from '../faults/fault.js';
import { locate } from '../faults/locate.js';
import { traceLines } from '../faults/stack.js';
import { askEverything, throwIn } from '../faults/trial.js';
import { localPlugin } from '../local-plugin.js';
import { ownPackage } from '../own-package.js';

export interface Game {
  title: string;
  rules: Rules;
  /** Where its manifest is. */
  place: string;
}

async function rulesOf({ manifest, read }: Plugin): Promise<Rules> {
  if (!manifest.rules)
    throw new Error(`${manifest.title} has no rules script, so its records cannot be replayed.`);
  const script = await (await read(manifest.rules)).text();
  return runInNewContext(
    `${script}\n;parlourGame.rules`,
    { structuredClone, URL },
    { timeout: 10_000, filename: encodeURI(manifest.rules) },
  ) as Rules;
}

export async function gameAt(place: string): Promise<Game> {
  const plugin = localPlugin(place);
  return { title: plugin.manifest.title, rules: await rulesOf(plugin), place };
}

export async function ownGame(id: string): Promise<Game | undefined> {
  const folder = join(ownPackage.portal, 'embed');
  const place = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(folder, name))
    .find((manifest) => localPlugin(manifest).manifest.id === id);
  return place ? gameAt(place) : undefined;
}

export function replayAndAsk(rules: Rules, record: unknown): Match {
  const match = replay(rules, record);
  askEverything(match);
  return match;
}

/** Anything else that a replay throws is a fault in the rules. */
export const isBadRecord = (thrown: unknown): boolean => /^bad-/.test(String(Object(thrown).code));

/** Says what the rules threw on a record, and where. */
export async function explainThrow(
  { place, rules: built }: Game,
  record: GameRecord,
  thrown: unknown,
): Promise<string> {
  const { message, stack = '' } = thrownReport(thrown);
  const trace = await locate(place, stack, async (readable) => {
    const rules = await rulesOf(readable);
    try {
      replayAndAsk(rules, record);
    } catch (again) {
      return isBadRecord(again) ? undefined : thrownReport(again).stack;
    }
  });
  const first = throwIn(built, record);
  const moves = first?.message === message ? first.record!.moves : [];
  const move = moves.length ? [`At move ${moves.length}, ${JSON.stringify(moves.at(-1)![1])}`] : [];
  return [`The rules threw ${message}`, ...traceLines(trace), ...move].join('\n  ');
}
