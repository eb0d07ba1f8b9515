// In a sandbox these throw as soon as they are touched. Here they fail as games expect that they may.
import { override } from './patch.js';

const refusal = (): DOMException =>
  new DOMException('A wrapped game cannot use this.', 'NotSupportedError');

/** As in a private window. Storage libraries then turn to `localStorage`, which is kept. */
function failingRequest(): EventTarget {
  const request = Object.assign(new EventTarget(), {
    error: refusal(),
    onerror: null as EventListener | null,
  });
  request.addEventListener('error', (event) => request.onerror?.(event));
  setTimeout(() => request.dispatchEvent(new Event('error', { cancelable: true })));
  return request;
}

export function refuseAbsentFeatures(): void {
  override(indexedDB, {
    open: failingRequest,
    deleteDatabase: failingRequest,
    databases: async () => [],
  });
  Reflect.deleteProperty(window, 'caches');
  override(navigator, {
    serviceWorker: Object.assign(new EventTarget(), {
      controller: null,
      ready: new Promise(() => {}),
      register: () => Promise.reject(refusal()),
      getRegistration: async () => undefined,
      getRegistrations: async () => [],
    }),
  });
  if (navigator.storage)
    override(navigator.storage, {
      estimate: async () => ({ usage: 0, quota: 0 }),
      persist: async () => false,
      persisted: async () => false,
    });
  // Games test for this, and do not expect it to fail.
  Reflect.deleteProperty(Navigator.prototype, 'keyboard');
  override(document, { domain: '' });
}
