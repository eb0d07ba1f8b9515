import type { Endpoint } from 'comlink';
import { scriptUrl } from '../assets/script-url.js';

/** Code that needs nothing but its endpoint, so that its own text can be run as a worker. */
export type Program = (endpoint: Endpoint) => void;

export interface Thread {
  endpoint: Endpoint;
  stop(): void;
}

/** Runs a script in a blob worker: the only kind that starts from another origin's script and from `file://`. */
export function startWorker(source: string, failed: (message: string) => void): Thread {
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  try {
    const worker = new Worker(scriptUrl(url));
    worker.onerror = (event) => {
      event.preventDefault();
      failed(event.message);
    };
    return {
      endpoint: worker,
      stop() {
        worker.terminate();
        URL.revokeObjectURL(url);
      },
    };
  } catch (error) {
    URL.revokeObjectURL(url);
    throw error;
  }
}

/** The same code on the page's thread, for a page that forbids workers. */
export function startOnPage(program: Program): Thread {
  const { port1, port2 } = new MessageChannel();
  program(port2);
  return { endpoint: port1, stop: () => port1.close() };
}
