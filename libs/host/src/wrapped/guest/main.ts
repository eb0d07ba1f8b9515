// What runs in a wrapped game's frame, and in each of its workers, before the game does.
import type { PageLaunch } from '../protocol.js';
import { servePage } from './page.js';
import { serveWorker, type WorkerLaunch } from './workers.js';

export function serve(port: MessagePort, launch: PageLaunch | WorkerLaunch): void {
  void ('stored' in launch ? servePage(port, launch) : serveWorker(launch));
}
