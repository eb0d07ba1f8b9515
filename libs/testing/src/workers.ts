/** Counts the real workers that each test of the enclosing suite starts, and those still alive. */
export function watchWorkers(): { started: Worker[]; alive: Set<Worker> } {
  const RealWorker = Worker;
  const workers = { started: [] as Worker[], alive: new Set<Worker>() };
  beforeEach(() => {
    workers.started = [];
    workers.alive = new Set();
    globalThis.Worker = class extends RealWorker {
      constructor(url: string) {
        super(url);
        workers.started.push(this);
        workers.alive.add(this);
      }
      override terminate() {
        workers.alive.delete(this);
        super.terminate();
      }
    };
  });
  afterEach(() => (globalThis.Worker = RealWorker));
  return workers;
}
