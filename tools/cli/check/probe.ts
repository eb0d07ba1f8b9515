// The checks that run in the browser. Each resolves with a note, or rejects with the fault.
import { statelessHost, tryOut } from '#host';
import type { AxeResults } from 'axe-core';
import { inEnglish, type GameSet } from 'parlour/core';
import { placeGame, runScript, type PlacedGame } from '../../../libs/host/src/mount/place-game.js';
import { fetchPlugin } from '../../../libs/host/src/plugins/fetch-plugin.js';
import { Fault, type FaultReport } from '../faults/fault.js';
import { RulesThrew } from '../faults/trial.js';
import { checkBots } from './bot-checks.js';
import { checkElement, SCREENS } from './element-checks.js';
import { watchLeftovers } from './leftovers.js';
import type { RulesScript } from './line-ups.js';
import { madeUpMedia, madeUpSet } from './made-up-set.js';
import { checkDeterminism, checkPlay, checkRefusals, checkReplay } from './rules-checks.js';
import { checkSecrets } from './secret-checks.js';
import { checkSet } from './set-checks.js';
import { shrink } from './shrink.js';

const MANIFEST = new URL('plugin/manifest.json', location.href).href;

/** Long enough for a game's last sound or animation to end by itself. */
const GRACE = 4000;

const sleep = (
  (wait) => (ms: number) =>
    new Promise((resolve) => wait(resolve, ms))
)(setTimeout);

async function place(
  theme = 'light',
  set?: GameSet,
): Promise<{ game: PlacedGame; element: Element }> {
  const {
    manifest: { tag, script },
    read,
  } = await fetchPlugin(MANIFEST);
  if (!customElements.get(tag)) await runScript(tag, `plugin/${script}`);
  document.documentElement.style.colorScheme = theme;
  const appearance = { theme, motion: 'reduced', room: innerHeight };
  const game = await placeGame(document.body, tag, {
    attributes: set ? { set: JSON.stringify(set) } : {},
    appearance,
    host: {
      ...statelessHost(),
      readFile: (path) =>
        set && path.startsWith(`${tag}/media/`) ? madeUpMedia(path) : read(path),
    },
  });
  await sleep(300);
  return { game, element: document.querySelector(tag)! };
}

async function loadRules(): Promise<RulesScript & { source: string }> {
  const { manifest, read } = await fetchPlugin(MANIFEST);
  const source = await (await read(manifest.rules!)).text();
  const text = `${source}\n//# sourceURL=${encodeURI(manifest.rules!)}`;
  document.head.append(Object.assign(document.createElement('script'), { text }));
  return { ...(globalThis as unknown as { parlourGame: RulesScript }).parlourGame, source };
}

const playOn = async (screen: keyof typeof SCREENS): Promise<string> =>
  checkElement(await fetchPlugin(MANIFEST), await loadRules(), SCREENS[screen]);

async function checkAccessibility(set?: GameSet): Promise<void> {
  const { axe } = globalThis as unknown as {
    axe: { run(root: Element, options: object): Promise<AxeResults> };
  };
  for (const theme of ['light', 'dark']) {
    const { game, element } = await place(theme, set);
    const { violations } = await axe.run(element, {
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    });
    game.remove();
    const faults = violations.map(
      ({ id, help, nodes }) => `${help} (${id}), at ${nodes[0].html.slice(0, 80)}`,
    );
    if (faults.length) throw new Error(`In the ${theme} theme: ${faults.join('; ')}`);
  }
}

const loadSet = async (): Promise<GameSet> =>
  madeUpSet((await fetchPlugin(MANIFEST)).manifest.content!);

const probe = {
  async sandbox(): Promise<void> {
    const faults = await tryOut(await fetchPlugin(MANIFEST));
    if (faults.length) throw new Error(faults.map((fault) => inEnglish(fault)).join(' '));
  },

  async removal(): Promise<void> {
    const leftovers = watchLeftovers();
    const { game, element } = await place();
    // Many games start their timers with the first press.
    const root = element.shadowRoot ?? element;
    (
      root.querySelector<HTMLElement>('.panel button, .stage button') ??
      root.querySelector('button')
    )?.click();
    await sleep(300);
    game.remove();
    for (let waited = 0; leftovers().length && waited < GRACE; waited += 100) await sleep(100);
    if (leftovers().length)
      throw new Error(`Once removed, it leaves running: ${leftovers().join(', ')}.`);
  },

  accessibility: (): Promise<void> => checkAccessibility(),

  play: async (): Promise<string> => checkPlay((await loadRules()).rules),
  async determinism(): Promise<string> {
    const { rules, source } = await loadRules();
    return checkDeterminism(rules, source);
  },
  replay: async (): Promise<void> => checkReplay((await loadRules()).rules),
  refusals: async (): Promise<void> => checkRefusals((await loadRules()).rules),
  bots: async (): Promise<string> => checkBots(await loadRules()),
  secrets: async (): Promise<string> => checkSecrets((await loadRules()).rules),
  desk: (): Promise<string> => playOn('desk'),
  phone: (): Promise<string> => playOn('phone'),

  async showSet(): Promise<void> {
    let fault: string | undefined;
    document.addEventListener('game-error', ({ detail }) => (fault ??= detail.message));
    await checkAccessibility(await loadSet());
    if (fault) throw new Error(fault);
  },
  playSet: async (): Promise<string> => checkSet((await loadRules()).rules, await loadSet()),
};

export type Probe = typeof probe;

export interface Verdict {
  note?: string | void;
  fault?: FaultReport;
}

async function runCheck(method: keyof Probe): Promise<Verdict> {
  try {
    return { note: await probe[method]() };
  } catch (error) {
    if (error instanceof RulesThrew) {
      const shortest = shrink((await loadRules()).rules, error.report);
      const message = `The rules threw ${shortest.message}`;
      return { fault: { ...shortest, message, blames: 'rules-throw' } };
    }
    const { message, stack } = error as Error;
    return { fault: error instanceof Fault ? error.report : { message, stack } };
  }
}

Object.assign(globalThis, { runCheck });
