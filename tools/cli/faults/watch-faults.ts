import type { GameElement } from 'parlour/sdk';
import { thrownReport, type FaultReport } from './fault.js';

/** The runtime catches a throw in these, and keeps only its message. */
const HOOKS = ['changed', 'finished', 'worthSaving'] as const;

/** Tells of each failure of the game in this frame, with its stack where it has one. */
export function watchFaults(tag: string, tell: (report: FaultReport) => void): void {
  let last: FaultReport | undefined;
  const note = (report: FaultReport): void => {
    // The element's event repeats a throw, without its stack.
    const repeated = last && !report.stack && /[^:]*$/.exec(report.message)![0].trim();
    if (repeated && last!.stack && last!.message.endsWith(repeated)) return;
    tell((last = report));
  };
  const noteThrown = (thrown: unknown): void => note(thrownReport(thrown));

  addEventListener('error', ({ error }) => error && noteThrown(error));
  addEventListener('unhandledrejection', ({ reason }) => noteThrown(reason));
  document.addEventListener('game-error', ({ detail }) => note({ message: detail.message }));

  // A throw while drawing is logged, just before the element fails.
  const log = console.error;
  console.error = (...given: unknown[]) => {
    log(...given);
    const [thrown] = given;
    if (!(thrown instanceof Error)) return;
    const listener = (): void => noteThrown(thrown);
    addEventListener('game-error', listener, { capture: true, once: true });
    queueMicrotask(() => removeEventListener('game-error', listener, true));
  };

  // The engine of a readable build posts what its rules and bots throw.
  globalThis.Worker = class extends Worker {
    constructor(...given: ConstructorParameters<typeof Worker>) {
      super(...given);
      this.addEventListener('message', ({ data }) => data?.threw && noteThrown(data.threw));
    }
  };

  void customElements.whenDefined(tag).then(({ prototype }) => {
    const game = prototype as GameElement;
    for (const name of HOOKS) {
      const hook = game[name] as (given: never) => never;
      if (typeof hook !== 'function') continue;
      game[name] = function (this: GameElement, given: unknown) {
        try {
          return hook.call(this, given as never);
        } catch (thrown) {
          noteThrown(thrown);
          throw thrown;
        }
      };
    }
  });
}
