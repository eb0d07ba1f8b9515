import { gzipSync } from 'node:zlib';
import { filesOf } from '#protocol';
import type { Plugin } from '../../../libs/host/src/plugins/plugin.js';
import { contentFault } from '../../../libs/protocol/src/plugins/content-schema.js';
import type { FaultReport } from '../faults/fault.js';
import { locate } from '../faults/locate.js';
import type { Trace } from '../faults/stack.js';
import { findManifest, localPlugin } from '../local-plugin.js';
import { openProbe } from './open-probe.js';
import type { Probe, Verdict } from './probe.js';

const MEND_ELEMENT = 'The element draws every view that the rules can give, the last one too.';

const MENDS = {
  Manifest:
    'Correct the manifest, or game.config.ts, and build again. parlour/manifest.schema.json describes each field.',
  'Files and size':
    'Build again, so that the manifest’s hashes are those of its files. Keep the script under 5 MB by moving heavy parts to "files".',
  'Loads in the sandbox':
    'Ship one classic script that defines the manifest’s tag, and needs no network, storage or eval.',
  'Its page loads':
    'Copy what the game needs from other sites into its folder, point its page there, and wrap it again.',
  'Clean removal':
    'Start timers, animation frames and workers in connectedCallback, and end them in disconnectedCallback.',
  Accessibility:
    'Give each control a name, and each text enough contrast. dequeuniversity.com/rules/axe explains each rule.',
  'Random play': 'legalMoves lists only the moves that play takes.',
  Determinism:
    'Rules take chance from env.random and time from env.now, and keep nothing outside their state.',
  Replay:
    'Rules give a new state and never change the one that they are given. Views and options are plain JSON.',
  Refusals:
    'Check a move before changing anything, and answer a bad one with { ok: false, code, message }.',
  Bots: 'A bot chooses among the moves that are legal in its last view, and never throws. It may choose none only while a person or the clock can move.',
  Secrets:
    'Leave all that a seat may not know out of its view, and out of an onlooker’s. guess keeps what the view shows, and draws the rest anew.',
  'Plays at a desk': MEND_ELEMENT,
  'Plays on a phone': MEND_ELEMENT,
  'Shows a set':
    'Take the set in the attribute "set", and find each of its pictures and sounds with asset(name).',
  'Plays a set':
    'Play it in a test, on createMatch(rules, { options: { set } }). report gives one entry for each item that was played, by the item’s id.',
};

const MEND_BLAMED = {
  'rules-throw':
    'Rules never throw: play answers a bad move with a refusal, and view, status and result are asked after every move, for every seat.',
  'bot-move': MENDS.Bots,
  'bot-throw':
    'A bot never throws, and nor do the rules in any state that its search reaches. To watch it fail in dev, press “Play on from here”.',
  size: 'Size the board in cqw and cqh, which follow the table, and let long rows wrap or overlap. A phone is 375 px wide.',
};

export interface Finding {
  name: keyof typeof MENDS;
  note?: string | void;
  fault?: FaultReport;
  trace?: Trace;
  mend: string;
}

const IN_BROWSER: [Finding['name'], keyof Probe][] = [
  ['Loads in the sandbox', 'sandbox'],
  ['Clean removal', 'removal'],
  ['Accessibility', 'accessibility'],
];
const OF_RULES: typeof IN_BROWSER = [
  ['Random play', 'play'],
  ['Determinism', 'determinism'],
  ['Replay', 'replay'],
  ['Refusals', 'refusals'],
  ['Secrets', 'secrets'],
  ['Bots', 'bots'],
  ['Plays at a desk', 'desk'],
  ['Plays on a phone', 'phone'],
];

async function finding(
  name: Finding['name'],
  check: () => Promise<string | void>,
): Promise<Finding> {
  const outcome = await check().then(
    (note) => ({ note }),
    ({ message }: Error) => ({ fault: { message } }),
  );
  return { name, mend: MENDS[name], ...outcome };
}

/** A portal would drop a broken `content` and install the rest. Its author needs to know. */
function readPlugin(place: string): Plugin {
  const plugin = localPlugin(place);
  const { content, options } = JSON.parse(findManifest(place).json.trim());
  const folder = `${plugin.manifest.tag}/`;
  const files = [...filesOf(plugin.manifest).keys()].flatMap((path) =>
    path.startsWith(folder) ? path.slice(folder.length) : [],
  );
  const fault = contentFault({ content, options, files });
  if (fault) throw new Error(`${fault}.`);
  return plugin;
}

function checksOf({ manifest: { rules, content, wrapped } }: Plugin): typeof IN_BROWSER {
  // A wrapped game has no element or rules of its own to try.
  if (wrapped) return [['Its page loads', 'sandbox']];
  const checks = [...IN_BROWSER, ...(rules ? OF_RULES : [])];
  if (content) checks.push(['Shows a set', 'showSet']);
  if (content && rules) checks.push(['Plays a set', 'playSet']);
  return checks;
}

async function weigh({ manifest, read }: Plugin): Promise<string> {
  for (const path of filesOf(manifest).keys()) await read(path);
  const { length } = gzipSync(await (await read(manifest.script)).arrayBuffer(), { level: 9 });
  return `the script is ${(length / 1000).toFixed(1)} kB gzip`;
}

/** After one of these fails, the checks that it lists would only fail for the same cause. */
const WOULD_FAIL_TOO: Partial<Record<keyof Probe, (keyof Probe)[]>> = {
  determinism: ['secrets', 'bots', 'desk', 'phone'],
  bots: ['desk', 'phone'],
  desk: ['phone'],
};

async function stackIn(plugin: Plugin, method: keyof Probe): Promise<string | undefined> {
  const probe = await openProbe(plugin);
  return (await probe.run(method).finally(probe.close)).fault?.stack;
}

async function explain(
  place: string,
  [name, method]: (typeof IN_BROWSER)[number],
  { note, fault }: Verdict,
): Promise<Finding> {
  const trace = fault?.stack
    ? await locate(place, fault.stack, (readable) => stackIn(readable, method))
    : undefined;
  const mend = fault?.blames ? MEND_BLAMED[fault.blames] : MENDS[name];
  return { name, note, fault, trace, mend };
}

/** Each check in turn. It stops where a failure would only make the rest fail too. */
export async function* checkPlugin(place: string): AsyncGenerator<Finding> {
  let plugin: Plugin | undefined;
  yield await finding('Manifest', async () => void (plugin = readPlugin(place)));
  if (!plugin) return;
  const files = await finding('Files and size', () => weigh(plugin!));
  yield files;
  if (files.fault) return;

  const probe = await openProbe(plugin);
  try {
    const skipped = new Set<keyof Probe>();
    for (const [name, method] of checksOf(plugin)) {
      if (skipped.has(method)) continue;
      const verdict = await probe.run(method);
      yield await explain(place, [name, method], verdict);
      if (!verdict.fault) continue;
      if (verdict.fault.blames === 'rules-throw' || method === 'sandbox' || method === 'play')
        return;
      for (const other of WOULD_FAIL_TOO[method] ?? []) skipped.add(other);
    }
  } finally {
    await probe.close();
  }
}
