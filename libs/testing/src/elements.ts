import { fixture, waitUntil } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';

/** Puts markup in the page for one test, and gives its first game once that is drawn. */
export async function mount(markup: string) {
  const box = await fixture(`<div style="width: 560px">${markup}</div>`);
  const games = [...box.querySelectorAll('*')].filter((element) => 'ready' in element);
  await Promise.all(games.map((game) => game.ready));
  return games[0];
}

export const query = (element: Element, selector: string) =>
  element.shadowRoot!.querySelector(selector);
export const queryAll = (element: Element, selector: string) => [
  ...element.shadowRoot!.querySelectorAll(selector),
];

/** A game's button by its name; a panel's comes before the toolbar's. */
export const tool = (game: Element, name: string) =>
  queryAll(game, 'button').findLast(
    (button) => (button.ariaLabel ?? button.textContent).trim() === name,
  );

export const until = (holds: () => unknown, what = String(holds)) =>
  waitUntil(holds, what, { timeout: 30_000, interval: 10 });

/** The details of an element's events of one type, as they come. */
export function eventsOf(element: EventTarget, type: string) {
  const details = [];
  element.addEventListener(type, (event) => details.push(event.detail));
  return details;
}

export async function realClick(element: Element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  await sendMouse({
    type: 'click',
    position: [Math.round(x + width / 2), Math.round(y + height / 2)],
  });
}

/** What axe finds against WCAG 2.2 AA, once transitions have run. */
export async function accessibilityFaults(element: Element) {
  const { default: axe } = await import('axe-core');
  for (const animation of element.shadowRoot!.getAnimations()) {
    if (animation.effect!.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const { violations } = await axe.run(element, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
}
