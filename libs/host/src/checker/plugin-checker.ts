import type { Plugin } from '../plugins/plugin.js';
import { RecordChecker } from './record-checker.js';
import { checkInSandbox, checkInWorker } from './threads.js';

const checkers = new WeakMap<Plugin, RecordChecker>();

/** None for a plugin without rules. */
export function checkerFor(plugin: Plugin): RecordChecker | undefined {
  const { rules } = plugin.manifest;
  if (rules && !checkers.has(plugin)) {
    const start = plugin.trusted ? checkInWorker : checkInSandbox;
    let script: string | undefined;
    checkers.set(
      plugin,
      new RecordChecker(async (failed) =>
        start((script ??= await (await plugin.read(rules)).text()), failed),
      ),
    );
  }
  return checkers.get(plugin);
}
