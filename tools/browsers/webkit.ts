import { spawn } from 'node:child_process';
import { eventually } from '../e2e/support/site.js';
import { listen } from '../server/serve.js';
import { WINDOW, type Driver } from './driver.js';

const KEYS: Record<string, string> = { '\n': '\uE007', '\t': '\uE004' };

/** WebKitGTK over plain WebDriver, on a display of its own. */
export async function startWebKit(): Promise<Driver> {
  const free = await listen(() => {});
  await free.close();
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x1000x24', 'WebKitWebDriver', `--port=${new URL(free.url).port}`],
    { stdio: 'ignore', detached: true },
  );
  const stop = (): boolean => process.kill(-server.pid!);

  async function call<Answer>(
    path: string,
    body?: object,
    method = body ? 'POST' : 'GET',
  ): Promise<Answer> {
    const response = await fetch(free.url + path, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: Answer };
    if (!response.ok) throw new Error(`WebKit: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await eventually(() => call('status').catch(() => false), 'WebKit’s driver');
    const { sessionId, capabilities } = await call<{
      sessionId: string;
      capabilities: { browserVersion: string };
    }>('session', { capabilities: {} });
    const session = `session/${sessionId}`;
    await call(`${session}/window/rect`, WINDOW);
    const act = (source: object): Promise<unknown> =>
      call(`${session}/actions`, { actions: [source] });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => call(`${session}/url`, { url }),
      run: (expression) =>
        call(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
      click: (x, y) =>
        act({
          type: 'pointer',
          id: 'mouse',
          actions: [
            { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
            { type: 'pointerDown', button: 0 },
            { type: 'pointerUp', button: 0 },
          ],
        }),
      type: (text) =>
        act({
          type: 'key',
          id: 'keys',
          actions: [...text].flatMap((key) =>
            ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
          ),
        }),
      screenshot: async () => Buffer.from(await call<string>(`${session}/screenshot`), 'base64'),
      close: () => call(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
