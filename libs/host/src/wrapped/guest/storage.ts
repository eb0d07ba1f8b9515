// A sandboxed frame has no storage. The game gets stand-ins, whose changes go to the portal.
import type { Items, StorageChange, Stored } from '../protocol.js';
import { override } from './patch.js';

/** In characters, for each kind. */
const QUOTA = 2_000_000;

/** Many games save on every frame. */
const LEAST_GAP_MS = 50;

type Changed = (key: string, value: string | null) => void;

function storageOver(initial: Items, changed: Changed): Storage {
  const items = new Map(Object.entries(initial));
  const sizeOf = (key: string, value?: string): number =>
    value === undefined ? 0 : key.length + value.length;
  let size = [...items].reduce((sum, item) => sum + sizeOf(...item), 0);

  function put(key: string, value?: string): true {
    if (items.get(key) === value) return true;
    const next = size - sizeOf(key, items.get(key)) + sizeOf(key, value);
    if (next > QUOTA) throw new DOMException('The storage is full.', 'QuotaExceededError');
    size = next;
    if (value === undefined) items.delete(key);
    else items.set(key, value);
    changed(key, value ?? null);
    return true;
  }

  // Its prototype is Storage's, to which games add methods of their own.
  const methods = Object.create(Storage.prototype, {
    length: { get: () => items.size, configurable: true },
  }) as Storage;
  override(methods, {
    getItem: (key: unknown) => items.get(String(key)) ?? null,
    setItem: (key: unknown, value: unknown) => void put(String(key), String(value)),
    removeItem: (key: unknown) => void put(String(key)),
    clear: () => [...items.keys()].forEach((key) => put(key)),
    key: (index: number) => [...items.keys()][index] ?? null,
  });
  return new Proxy(Object.create(methods) as Storage, {
    get: (target, key) => (key in target ? Reflect.get(target, key) : items.get(key as string)),
    set: (_, key, value) => put(String(key), String(value)),
    deleteProperty: (_, key) => put(String(key)),
    has: (target, key) => key in target || items.has(key as string),
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      items.has(key as string)
        ? { value: items.get(key as string), enumerable: true, configurable: true, writable: true }
        : undefined,
  });
}

function serveCookies(jar: Storage): void {
  Object.defineProperty(document, 'cookie', {
    configurable: true,
    get: () =>
      Object.keys(jar)
        .map((name) => (name ? `${name}=` : '') + jar.getItem(name))
        .join('; '),
    set(given: unknown) {
      const cookie = String(given);
      const [, name = '', value] = /^(?:([^=;]*)=)?([^;]*)/.exec(cookie)!;
      const [, age] = /;\s*max-age=([^;]+)/i.exec(cookie) ?? [];
      const [, expires] = /;\s*expires=([^;]+)/i.exec(cookie) ?? [];
      if (age ? Number(age) <= 0 : Date.parse(expires) <= Date.now()) jar.removeItem(name.trim());
      else jar.setItem(name.trim(), value.trim());
    },
  });
}

export function serveStorage(stored: Stored, send: (changes: StorageChange[]) => void): void {
  const unsent = new Map<string, StorageChange>();
  let lastSent = -Infinity;
  let leaving = false;
  function flush(): void {
    if (!unsent.size) return;
    lastSent = performance.now();
    send([...unsent.values()]);
    unsent.clear();
  }
  const storageFor = (area: keyof Stored): Storage =>
    storageOver(stored[area], (key, value) => {
      const isFirst = !unsent.size;
      unsent.set(`${area} ${key}`, { area, key, value });
      if (!isFirst) return;
      const wait = lastSent + LEAST_GAP_MS - performance.now();
      if (wait > 0 && !leaving && !document.hidden) setTimeout(flush, wait);
      else queueMicrotask(flush);
    });
  addEventListener('beforeunload', () => (leaving = true));
  addEventListener('pagehide', () => {
    // Many games save on this event, which a frame that is removed does not get.
    if (!leaving) dispatchEvent(new Event('beforeunload'));
    flush();
  });
  document.addEventListener('visibilitychange', flush);
  override(window, { localStorage: storageFor('local'), sessionStorage: storageFor('session') });
  serveCookies(storageFor('cookies'));
}
