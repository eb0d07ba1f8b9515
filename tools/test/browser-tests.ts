import { esbuildPlugin } from '@web/dev-server-esbuild';
import {
  defaultReporter,
  startTestRunner,
  type TestSession,
  type TestSuiteResult,
} from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { statSync } from 'node:fs';
import { shellOptions } from '../browser/headless-shell.js';
import { serverCommands, serverProxy } from './server-plugin.js';
import { sourcePlugin } from './source-plugin.js';
import type { Tally } from './tally.js';

const testsOf = (suite?: TestSuiteResult): TestSuiteResult['tests'] =>
  suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : [];

function tallyOf(sessions: TestSession[]): Tally {
  const tally = { passed: 0, failed: 0 };
  for (const session of sessions) {
    const tests = testsOf(session.testResults);
    const passed = tests.filter((test) => test.passed).length;
    tally.passed += passed;
    // A file that does not load has no failing test of its own.
    tally.failed += Math.max(tests.length - passed, session.passed ? 0 : 1);
  }
  return tally;
}

/** Runs test files on the sources, in a real browser with real workers. */
export async function runBrowserTests(files: string[]): Promise<Tally> {
  const runner = await startTestRunner({
    autoExitProcess: false,
    readCliArgs: false,
    readFileConfig: false,
    config: {
      // The largest take longest, and must not be left to run alone at the end.
      files: files.toSorted((a, b) => statSync(b).size - statSync(a).size),
      hostname: '127.0.0.1',
      nodeResolve: { exportConditions: ['browser', 'production'] },
      // Many wait for a game's clock or a time limit.
      concurrency: 3,
      // Some tests ask for files that are not there on purpose.
      middleware: [
        (context, next) =>
          context.path.startsWith('/nowhere/') ? void (context.status = 410) : next(),
        serverProxy,
      ],
      testsStartTimeout: 90_000,
      testsFinishTimeout: 300_000,
      testFramework: { config: { timeout: 40_000 } },
      browsers: [
        chromeLauncher({
          launchOptions: shellOptions(),
          // A window each: a tab behind another is hidden, and gets no animation frames.
          createPage: async ({ browser }) => (await browser.createBrowserContext()).newPage(),
        }),
      ],
      reporters: [defaultReporter({ reportTestProgress: false })],
      plugins: [
        sourcePlugin(),
        serverCommands,
        esbuildPlugin({ ts: true, tsconfig: 'tsconfig.base.json' }),
        sendKeysPlugin(),
        sendMousePlugin(),
        setViewportPlugin(),
        emulateMediaPlugin(),
      ],
    },
  });
  if (!runner) return { passed: 0, failed: 1 };
  await new Promise((resolve) => runner.on('stopped', resolve));
  return tallyOf([...runner.sessions.all()]);
}
