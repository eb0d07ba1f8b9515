// A thread for one game's rules. It says that it is ready, and then answers each request in turn.
import { parentPort, workerData } from 'node:worker_threads';
import { jobRunner } from './rules-jobs.js';
import { runTrusted } from './run-trusted.js';

export interface RulesScript {
  script: string;
  trusted: boolean;
  /** Whether the referee's matches last from one request to the next. */
  kept: boolean;
}

const { script, trusted, kept } = workerData as RulesScript;
const answer = trusted
  ? jobRunner(runTrusted(script))
  : await (await import('./quickjs.js')).jobsInQuickJs(script, kept);
parentPort!.on('message', (request: string) => parentPort!.postMessage(answer(request)));
parentPort!.postMessage('ready');
