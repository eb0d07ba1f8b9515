import type { Endpoint } from 'comlink';
import { openFrame } from '../sandbox/frame.js';
import program from './judge.js?program';

export interface JudgeThread {
  endpoint: Endpoint;
  /** Rejects if the worker does not start. */
  failed: Promise<never>;
  stop(): void;
}

const sourceOf = (rulesScript: string): string => `${rulesScript}\n;(${program})(self)`;

/** For trusted rules only: a worker can reach its page's database. */
export function refereeInWorker(rulesScript: string): JudgeThread {
  const url = URL.createObjectURL(new Blob([sourceOf(rulesScript)], { type: 'text/javascript' }));
  try {
    const worker = new Worker(url);
    const failed = new Promise<never>((_, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
    });
    return { endpoint: worker, failed, stop: () => (worker.terminate(), URL.revokeObjectURL(url)) };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}

/** Runs in the frame. The rules get a worker there, so that rules which hang can be ended in any browser. */
const RELAY = `(port, source) => {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  port.onmessage = ({ data }) => worker.postMessage(data);
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = ({ message }) => port.postMessage({ failed: String(message) });
}`;

/** A stranger's rules get a sandbox of their own, which the game's script is not in. */
export function refereeInSandbox(rulesScript: string): JudgeThread {
  const { frame, port } = openFrame(RELAY, sourceOf(rulesScript));
  frame.hidden = true;
  document.body.append(frame);
  const failed = new Promise<never>((_, reject) =>
    port.addEventListener(
      'message',
      ({ data }) => data?.failed && reject(new Error(String(data.failed))),
    ),
  );
  return { endpoint: port, failed, stop: () => (port.close(), frame.remove()) };
}
