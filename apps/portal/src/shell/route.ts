/** The address's hash, taken apart: `#/play/memory?rows=6` is `['play', 'memory']` and a query. */
export interface Route {
  path: string[];
  query: URLSearchParams;
}

export function readRoute(hash: string): Route {
  const [, path, query] = /^#?([^?]*)\??(.*)$/s.exec(hash)!;
  return { path: path.split('/').filter(Boolean), query: new URLSearchParams(query) };
}

export function linkTo(path: string, query: Record<string, string> | string = ''): string {
  const text = String(new URLSearchParams(query));
  return `#/${path}${text && `?${text}`}`;
}

/** A link that can be sent to someone. */
export function fullLink(hash: string): string {
  return new URL(hash, location.href).href;
}
