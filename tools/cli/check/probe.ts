// The checks that run in the browser. Each resolves with a note, or rejects with the fault.
import { downloadPlugin, statelessHost, tryOut } from '#host';
import type { AxeResults } from 'axe-core';
import type { GameSet, Rules } from 'parlour/core';
import { placeGame, runScript, type PlacedGame } from '../../../libs/host/src/mount/place-game.js';
import { fetchPlugin } from '../../../libs/host/src/plugins/fetch-plugin.js';
import { watchLeftovers } from './leftovers.js';
import { madeUpMedia, madeUpSet } from './made-up-set.js';
import { checkDeterminism, checkPlay, checkRefusals, checkReplay } from './rules-checks.js';
import { checkSet } from './set-checks.js';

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

async function loadRules(): Promise<{ rules: Rules; source: string }> {
  const { manifest, read } = await fetchPlugin(MANIFEST);
  const script = Object.assign(document.createElement('script'), {
    text: await (await read(manifest.rules!)).text(),
  });
  document.head.append(script);
  return {
    rules: (globalThis as unknown as { parlourGame: { rules: Rules } }).parlourGame.rules,
    source: script.text,
  };
}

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
  sandbox: async (): Promise<void> => tryOut(await downloadPlugin(MANIFEST)),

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

  play: async (): Promise<void> => checkPlay((await loadRules()).rules),
  async determinism(): Promise<string> {
    const { rules, source } = await loadRules();
    return checkDeterminism(rules, source);
  },
  replay: async (): Promise<void> => checkReplay((await loadRules()).rules),
  refusals: async (): Promise<void> => checkRefusals((await loadRules()).rules),

  async showSet(): Promise<void> {
    let fault: string | undefined;
    document.addEventListener('game-error', ({ detail }) => (fault ??= detail.message));
    await checkAccessibility(await loadSet());
    if (fault) throw new Error(fault);
  },
  playSet: async (): Promise<string> => checkSet((await loadRules()).rules, await loadSet()),
};

export type Probe = typeof probe;

Object.assign(globalThis, { probe });
