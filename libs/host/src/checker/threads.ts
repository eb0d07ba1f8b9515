import { startWorker, type Thread } from 'parlour/sdk';
import { openFrame } from '../sandbox/frame.js';
import program from './checker-worker.js?program';

type Failed = (message: string) => void;

const sourceOf = (rulesScript: string): string => `${rulesScript}\n;(${program})(self)`;

/** For trusted rules only: a worker can reach its page's database. */
export function checkInWorker(rulesScript: string, failed: Failed): Thread {
  return startWorker(sourceOf(rulesScript), failed);
}

/** Runs in the frame. The rules get a worker there, so that rules which hang can be ended in any browser. */
const RELAY = `(port, source) => {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  port.onmessage = ({ data }) => worker.postMessage(data);
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = ({ message }) => port.postMessage({ failed: String(message) });
}`;

/** A stranger's rules get a sandbox of their own, which the game's script is not in. */
export function checkInSandbox(rulesScript: string, failed: Failed): Thread {
  const { frame, port } = openFrame(RELAY, sourceOf(rulesScript));
  frame.hidden = true;
  document.body.append(frame);
  port.addEventListener('message', ({ data }) => data?.failed && failed(String(data.failed)));
  return { endpoint: port, stop: () => (port.close(), frame.remove()) };
}
