import { sandboxIn, type Plugin } from '#host';
import { attributeName } from 'parlour/core';
import { counted, Fault } from '../faults/fault.js';
import { mountAlone } from '../faults/mount-alone.js';
import { checkBotsAfter } from './bot-checks.js';
import type { Ending, Outcome, Task } from './frame-player.js';
import framePlayer from './frame-player.js?program';
import { lineUpsOf, type LineUp, type RulesScript } from './line-ups.js';
import { shortened } from './short-games.js';

/** The room that the portal gives a game. */
export const SCREENS = {
  desk: { width: 1100, room: 680, fill: false },
  phone: { width: 375, room: 610, fill: true },
};

type Screen = (typeof SCREENS)[keyof typeof SCREENS];

/** Each game on a screen may take an equal share of the time that is left, within these bounds. */
const BUDGET_MS = { all: 16_000, least: 1000, most: 5000 };

/** The plugin, with the player and the rules after its script, whose lines stay where they were. */
async function withPlayer(plugin: Plugin, task: Task): Promise<Plugin> {
  const { script, rules } = plugin.manifest;
  const [own, rulesScript] = await Promise.all([plugin.read(script), plugin.read(rules!)]);
  const parts = [
    own,
    `\n;(${framePlayer})(${JSON.stringify(task)}, (() => {\n`,
    rulesScript,
    `\n;return parlourGame})());\n//# sourceURL=${encodeURI(script)}`,
  ];
  const joined = new Blob(parts, { type: 'text/javascript;charset=utf-8' });
  return { ...plugin, read: async (path) => (path === script ? joined : plugin.read(path)) };
}

async function playOne(plugin: Plugin, screen: Screen, task: Task, seed: string): Promise<Outcome> {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.width = `${screen.width}px`;
  const playing = new AbortController();
  const attributes = Object.entries({ ...task.lineUp.options, seed, muted: true }).map(
    ([name, value]) => [attributeName(name), String(value)],
  );
  const played = await withPlayer(plugin, task);
  try {
    return await new Promise((resolve, failed) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      mountAlone(container, played, {
        attributes: Object.fromEntries(attributes),
        appearance: { theme: 'light', motion: 'reduced', ...screen },
        signal: playing.signal,
        failed,
      }).then(
        () =>
          sandboxIn(container.querySelector('iframe'))!.contentWindow!.postMessage('play', '*', [
            port2,
          ]),
        failed,
      );
    });
  } finally {
    playing.abort();
    container.remove();
  }
}

function noteOn(endings: Ending[], lineUps: LineUp[], { rules }: RulesScript): string {
  if (endings.includes('undriven')) return 'only its start, since the element is not the SDK’s';
  const count = (ending: Ending): number => endings.filter((other) => other === ending).length;
  const bots = [...new Set(lineUps.flatMap((lineUp) => lineUp.bots))];
  const cause = rules.legalMoves ? '' : ', since the rules have no legalMoves';
  const parts = [
    count('whole') && counted(count('whole'), 'whole game'),
    count('skipped') && `${counted(count('skipped'), 'long game')} with the later moves sampled`,
    count('unfinished') &&
      `${counted(count('unfinished'), 'game')} that did not reach an end${cause}`,
  ];
  return parts.filter(Boolean).join(', ') + (bots.length ? `; with ${bots.join(', ')}` : '');
}

/** Plays the usual game, and a short one for each line-up, through the element in its sandbox. */
export async function checkElement(
  plugin: Plugin,
  script: RulesScript,
  screen: Screen,
): Promise<string> {
  const [usual, ...others] = lineUpsOf(script);
  const short = [usual, ...others].map((lineUp) => ({
    ...lineUp,
    options: shortened(script.rules, lineUp.options),
  }));
  const lineUps = short[0].options === usual.options ? short : [usual, ...short];
  const deadline = Date.now() + BUDGET_MS.all;
  const endings: Ending[] = [];
  for (const [index, lineUp] of lineUps.entries()) {
    const share = (deadline - Date.now()) / (lineUps.length - index);
    // The usual game is what most people play, so it has the most.
    const budgetMs = index
      ? Math.min(Math.max(share, BUDGET_MS.least), BUDGET_MS.most)
      : BUDGET_MS.most;
    const task = { tag: plugin.manifest.tag, lineUp, budgetMs };
    const outcome = await playOne(plugin, screen, task, `check ${screen.width} ${index}`);
    if ('fault' in outcome) {
      const { record, stack, blames } = outcome.fault;
      if (record && !stack && !blames) checkBotsAfter(script, record);
      throw new Fault(outcome.fault);
    }
    endings.push(outcome.ending);
    if (outcome.ending === 'undriven') break;
  }
  return noteOn(endings, lineUps, script);
}
