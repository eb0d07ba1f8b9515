const BEAT = 1000;
const BEATS_MISSED = 10;

const keyOf = (id: string): string => `parlour.running.${id}`;

/** Storage can be denied, and a game must then still play. */
function mark(id: string, running: boolean): void {
  try {
    if (running) sessionStorage.setItem(keyOf(id), 'yes');
    else sessionStorage.removeItem(keyOf(id));
  } catch {
    // Without it, a plugin that hung is simply opened again.
  }
}

/** Whether this plugin had stopped answering when the tab was last reloaded. */
export function hungLastTime(id: string): boolean {
  try {
    return sessionStorage.getItem(keyOf(id)) !== null;
  } catch {
    return false;
  }
}

/**
 * Notices a frame that stops answering. Some browsers run it on the page's thread, where nothing
 * can notice, so it is marked as running until it is seen to close in good health.
 */
export function watchFrame(
  id: string,
  ping: () => void,
  hung: () => void,
): { answered(): void; stop(): void } {
  let missed = 0;
  const unmarkIfHealthy = (): unknown => missed < 2 && mark(id, false);
  const timer = setInterval(() => (++missed > BEATS_MISSED ? hung() : ping()), BEAT);
  mark(id, true);
  addEventListener('pagehide', unmarkIfHealthy);
  return {
    answered: () => (missed = 0),
    stop() {
      clearInterval(timer);
      removeEventListener('pagehide', unmarkIfHealthy);
      unmarkIfHealthy();
    },
  };
}
