// Real servers for tests that run in the browser. Each of a test's devices reaches one by a path of
// its own, so that it has its own cookie, and its own line to cut.
import type { TestRunnerConfig, TestRunnerPlugin } from '@web/test-runner';
import { request } from 'node:http';
import { TestServer } from '../e2e/support/test-server.js';

type Middleware = NonNullable<TestRunnerConfig['middleware']>[number];

const servers: TestServer[] = [];
const cut = new Set<string>();

export const serverCommands: TestRunnerPlugin<{ server: number; device: string; online: boolean }> =
  {
    name: 'parlour-servers',
    async executeCommand({ command, payload }) {
      if (command === 'start-server') {
        const server = new TestServer();
        const number = servers.push(server);
        await server.start();
        return number;
      }
      if (command === 'stop-server') return servers[payload!.server - 1].stop().then(() => true);
      if (command === 'set-online')
        return (cut[payload!.online ? 'delete' : 'add'](payload!.device), true);
    },
    serverStop: async () => void (await Promise.all(servers.map((server) => server.stop()))),
  };

export const serverProxy: Middleware = (context, next) => {
  const [, device, number, path] = /^(\/server\/(\d+)\/\w+\/)(.*)/.exec(context.url) ?? [];
  if (!device) return next();
  const { req, res } = context;
  // The runner would list it as not found, since its answer comes later.
  Object.assign(context, { respond: false, status: 502 });
  if (cut.has(device)) return res.destroy();
  const { method, headers } = req;
  const onward = request(
    servers[Number(number) - 1].url + path,
    { method, headers, agent: false },
    (answer) => {
      answer.headers['set-cookie'] &&= answer.headers['set-cookie'].map((cookie) =>
        cookie.replace(/Path=[^;]*/, `Path=${device}`),
      );
      answer.pipe(res.writeHead(answer.statusCode!, answer.headers));
    },
  );
  req.pipe(onward).on('error', () => res.destroy());
};
