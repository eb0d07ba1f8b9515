// `npm run soak` runs every part; `npm run soak -- parsers` only that one.
import { ensureChrome } from '../browser/ensure-chrome.js';
import { soakKills } from './kills.js';
import { soakParsers } from './parsers.js';
import { soakPortal } from './portal.js';
import { soakReplays } from './replays.js';

const PARTS = { replays: soakReplays, parsers: soakParsers, portal: soakPortal, kills: soakKills };
const asked = process.argv.slice(2);

ensureChrome();
for (const [name, soak] of Object.entries(PARTS)) {
  if (asked.length && !asked.includes(name)) continue;
  for await (const [report, faults] of soak()) {
    console.log(
      [
        `${faults.length ? '✗' : '✓'} ${report}; ${faults.length} faults`,
        ...faults.slice(0, 10),
      ].join('\n  '),
    );
    if (faults.length) process.exitCode = 1;
  }
}
