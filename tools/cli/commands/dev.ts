import { existsSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { TaskQueue, type GameRecord } from 'parlour/core';
import { build, type Rolldown } from 'vite';
import { listen } from '../../server/serve.js';
import { devBuild } from '../dev/dev-build.js';
import { DevServer } from '../dev/dev-server.js';
import { openFile } from '../verify/open-file.js';

async function openRecord(path: string): Promise<GameRecord> {
  const file = await openFile(path);
  if ('record' in file) return file.record;
  throw new Error(`${path} is not a game record, but a results file. parlour verify checks it.`);
}

/** Each build within the build repeats the error under a heading of its own. The innermost comes last. */
function causeOf({ message }: Error): string {
  const plain = stripVTControlCharacters(message).replace(/\n\s+at .*/g, '');
  return plain
    .split(/Build failed with \d+ errors?:/)
    .at(-1)!
    .trim();
}

export async function dev(port: number, recordFile?: string): Promise<void> {
  if (!existsSync('game.config.ts'))
    throw new Error('There is no game.config.ts here. Run this in a folder that parlour new made.');
  const server = new DevServer(recordFile ? await openRecord(recordFile) : undefined);
  const { url } = await listen(server.answer, port);
  const watcher = (await build({
    logLevel: 'warn',
    build: { watch: {} },
  })) as Rolldown.RolldownWatcher;

  async function publish(): Promise<void> {
    const latest = await devBuild();
    await server.publish(latest);
    const play = `Play it at ${url}#/play/${latest.plugin.manifest.id}`;
    const inspect = recordFile
      ? `Inspect ${recordFile} at ${url}inspect?record`
      : `Inspect its state, views and moves at ${url}inspect`;
    const lines = recordFile ? [inspect, play] : [play, inspect];
    console.log(`Built. ${lines.join('\n')}\nOnline, with seats side by side: ${url}seats`);
  }

  const builds = new TaskQueue();
  // Vite prints a failed build's error itself, and the next change tries again.
  watcher.on('event', (event) => {
    if (event.code === 'ERROR') server.tell({ failed: causeOf(event.error) });
    if (event.code === 'BUNDLE_END')
      builds.add(publish).catch(({ message }: Error) => console.error(message));
  });
}
