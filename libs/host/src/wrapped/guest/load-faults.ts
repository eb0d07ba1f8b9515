import type { Addresses } from './addresses.js';

/** Once the page has loaded, says what it threw, and which of its own scripts were not there. */
export function watchLoading(addresses: Addresses, loaded: (faults: string[]) => void): void {
  const faults = new Set<string>();
  const loading = new AbortController();
  function note(event: Event): void {
    if (event instanceof ErrorEvent) {
      const file = addresses.asked(event.filename)?.written;
      faults.add(event.message + (file ? `, in ${file} at line ${event.lineno}` : ''));
    } else if (event.target instanceof HTMLScriptElement) {
      const address = event.target.getAttribute('src') ?? '';
      if (addresses.files.own(address)) faults.add(`The script ${address} did not load.`);
    }
  }
  addEventListener('error', note, { capture: true, signal: loading.signal });
  // Many games begin in a listener of their own.
  addEventListener('load', () => setTimeout(() => (loading.abort(), loaded([...faults]))));
}
