import { exec, spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { eventually } from './site.js';

/** The `parlour` command as built in this checkout. */
export const PARLOUR = `node ${JSON.stringify(resolve('dist/lib/node/cli.js'))}`;

/** As in a user's own shell: without what `npm test`, Vite and Node's test runner pass down. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_(TEST|ENV)|npm_(package|lifecycle|config_(local_)?prefix))/.test(name),
  ),
);

export function run(command: string, cwd = '.'): Promise<{ status: number; output: string }> {
  return new Promise((done) =>
    exec(command, { cwd, env }, (error, out, err) =>
      done({ status: error ? (error.code ?? 1) : 0, output: out + err }),
    ),
  );
}

export async function succeed(command: string, cwd?: string): Promise<string> {
  const { status, output } = await run(command, cwd);
  if (status !== 0) throw new Error(`${command} failed:\n${output}`);
  return output;
}

/** Starts the `parlour` that is installed in a folder, and waits for the address that it prints. */
export async function startServer(
  cwd: string,
  ...words: string[]
): Promise<{ url: string; output(): string; stop(): void }> {
  const server = spawn(process.execPath, ['node_modules/.bin/parlour', ...words, '--port', '0'], {
    cwd,
    env,
  });
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  const stop = (): void => void server.kill();
  const [url] = await eventually(() => /http:[^\s"]+/.exec(output)).catch(() =>
    Promise.reject((stop(), new Error(output))),
  );
  return { url, output: () => output, stop };
}
