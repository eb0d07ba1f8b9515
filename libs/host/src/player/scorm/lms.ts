/** The calls that we make of SCORM 1.2's API. */
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSCommit(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

function apiOf(holder: Window): ScormApi | undefined {
  try {
    const { API } = holder as { API?: ScormApi };
    return API?.LMSInitialize ? API : undefined;
  } catch {
    // A window of another origin, above which there may be one of ours.
    return undefined;
  }
}

function withParents(start: Window | null): Window[] {
  if (!start || start.closed) return [];
  return start.parent === start ? [start] : [start, ...withParents(start.parent)];
}

/** The nearest API among the frames around this one, or else around a window that opened one of them. */
export function findApi(): ScormApi | undefined {
  const frames = withParents(window);
  const openers = frames.flatMap(({ opener }) => withParents(opener));
  return [...frames, ...openers].map(apiOf).find(Boolean);
}

/** Some platforms answer with a boolean. */
export const succeeded = (answer: unknown): boolean => String(answer) === 'true';

/** A CMITimespan: `0001:05:09.25`. */
export function timespan(ms: number): string {
  const part = (unit: number, limit: number): string =>
    String(Math.floor(ms / unit) % limit).padStart(String(limit - 1).length, '0');
  return `${part(3_600_000, 10_000)}:${part(60_000, 60)}:${part(1000, 60)}.${part(10, 100)}`;
}
