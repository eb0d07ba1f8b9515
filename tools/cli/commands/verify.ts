import { existsSync, openAsBlob, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { replay, type Rules } from 'parlour/core';
import type { Plugin } from '../../../libs/host/src/plugins/plugin.js';
import { readRecordFile } from '../../../libs/store/src/files/record-file.js';
import { formatScore, formatTime } from '../../../libs/ui/src/score.js';
import { localPlugin } from '../local-plugin.js';
import { ownPackage } from '../own-package.js';

function ownGame(id: string): Plugin {
  const folder = join(ownPackage.portal, 'embed');
  const games = readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => localPlugin(join(folder, name)));
  const game = games.find(({ manifest }) => manifest.id === id);
  if (!game)
    throw new Error(
      `This is a record of "${id}", which is not one of Parlour’s games. Give its folder with --plugin.`,
    );
  return game;
}

async function rulesOf({ manifest, read }: Plugin): Promise<Rules> {
  if (!manifest.rules)
    throw new Error(`${manifest.title} has no rules script, so its records cannot be replayed.`);
  const script = await (await read(manifest.rules)).text();
  return runInNewContext(
    `${script}\n;parlourGame.rules`,
    { structuredClone, URL },
    { timeout: 10_000 },
  ) as Rules;
}

export async function verify(file: string, pluginFolder?: string): Promise<void> {
  if (!existsSync(file) || !statSync(file).isFile()) throw new Error(`There is no file ${file}.`);
  const record = await readRecordFile(await openAsBlob(file));
  const plugin = pluginFolder ? localPlugin(pluginFolder) : ownGame(record.game);
  const match = replay(await rulesOf(plugin), record);
  const result = match.result();
  const { marks } = match.record();
  const standing = !match.status().over
    ? 'unfinished'
    : result.rankable
      ? 'finished, rankable'
      : 'finished, not rankable';
  console.log(`${plugin.manifest.title}, ${result.label}: ${formatScore(result)}`);
  console.log(
    `${record.moves.length} legal moves in ${formatTime(match.time)}; ${standing}${marks.length ? ` (${marks.join(', ')})` : ''}`,
  );
}
