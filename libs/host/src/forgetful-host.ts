import type { Welcome } from 'parlour/sdk';
import type { DeskHost } from './desk-host.js';

const forget = async (): Promise<void> => {};

/** A host that keeps nothing: for a replay, a preview or a trial. */
export function forgetfulHost(welcome: Welcome = {}): DeskHost {
  return { open: async () => welcome, save: forget, finish: forget, keep: forget, ended: forget };
}
