const BEAT = 1000;
const BEATS_MISSED = 10;

/** A mark that was renewed this shortly before a page began is from a tab in good health. */
const FRESH_MS = 3 * BEAT;

const keyOf = (id: string): string => `parlour.running.${id}`;

/** Keeps when the plugin last answered, or 0 once it is seen not to. Storage can be denied, and a game must then still play. */
function mark(id: string, answeredAt?: number): void {
  try {
    if (answeredAt !== undefined) sessionStorage.setItem(keyOf(id), String(answeredAt));
    else sessionStorage.removeItem(keyOf(id));
  } catch {
    // Without it, a plugin that hung is simply opened again.
  }
}

/** Whether this plugin had stopped answering when the tab was last reloaded. */
export function hungLastTime(id: string): boolean {
  try {
    const answeredAt = sessionStorage.getItem(keyOf(id));
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // A duplicated tab starts with a copy of the other's marks.
    const copied =
      arrival?.type !== 'reload' && Number(answeredAt) > performance.timeOrigin - FRESH_MS;
    return answeredAt !== null && !copied;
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
  let started = false;
  const watching = new AbortController();
  const { signal } = watching;
  const updateMark = (leaving = started && document.hidden): void =>
    mark(id, missed > 1 ? 0 : leaving ? undefined : Date.now());
  const timer = setInterval(() => {
    if (++missed > BEATS_MISSED) return hung();
    updateMark();
    ping();
  }, BEAT);
  updateMark();
  addEventListener('pagehide', () => updateMark(true), { signal });
  // A hidden tab's timers are slow, and a browser may end it with no `pagehide`.
  document.addEventListener('visibilitychange', () => started && updateMark(), { signal });
  return {
    answered() {
      missed = 0;
      started = true;
    },
    stop() {
      clearInterval(timer);
      watching.abort();
      updateMark(true);
    },
  };
}
