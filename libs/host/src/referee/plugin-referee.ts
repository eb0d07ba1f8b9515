import type { Plugin } from '../plugins/plugin.js';
import { Referee } from './referee.js';
import { refereeInSandbox, refereeInWorker } from './threads.js';

export type { Referee };

const referees = new WeakMap<Plugin, Referee>();

/** None for a plugin without rules. */
export function refereeFor(plugin: Plugin): Referee | undefined {
  const { rules } = plugin.manifest;
  if (rules && !referees.has(plugin)) {
    const start = plugin.trusted ? refereeInWorker : refereeInSandbox;
    let script: string | undefined;
    referees.set(
      plugin,
      new Referee(async () => start((script ??= await (await plugin.read(rules)).text()))),
    );
  }
  return referees.get(plugin);
}
