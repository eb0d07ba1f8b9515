import { until } from '#testing';
import { expect } from '@open-wc/testing';
import type { Plugin } from '../plugins/plugin.js';
import { statelessHost } from '../stateless-host.js';
import { mountGame } from './mount-game.js';

/** Reports the language and the direction around it as the name of a leaderboard. */
const reporter = (tag) => `customElements.define('${tag}', class extends HTMLElement {
  connectedCallback() {
    const report = () => this.dispatchEvent(new CustomEvent('game-start', {
      bubbles: true,
      detail: { board: this.closest('[lang]').lang + ' ' + getComputedStyle(this).direction },
    }));
    new MutationObserver(report).observe(document, { subtree: true, attributeFilter: ['lang'] });
    report();
  }
})`;

describe('a mounted game', () => {
  const appearance = { theme: 'auto', motion: 'auto', room: 300 };
  let container, mounted, boards;
  beforeEach(() => {
    container = document.body.appendChild(document.createElement('div'));
    container.dir = 'rtl';
    mounted = new AbortController();
    boards = [];
  });
  afterEach(() => (mounted.abort(), container.remove()));

  const mount = (tag, script, trusted) =>
    mountGame(
      container,
      {
        manifest: { id: tag, tag, title: 'Test', script: 'a.js' },
        trusted,
        read: async () => new Blob([script], { type: 'text/javascript' }),
      } as unknown as Plugin,
      {
        attributes: {},
        appearance: { ...appearance, lang: 'ar' },
        host: statelessHost(),
        dealt: (board) => boards.push(board),
        offerFile: async () => {},
        failed() {},
        signal: mounted.signal,
      },
    );

  for (const [where, trusted] of [
    ['page', true],
    ['sandbox', false],
  ])
    it(`has the page’s language in the ${where}, follows a change, and is not mirrored`, async () => {
      const game = await mount(`${where}-game`, reporter(`${where}-game`), trusted);
      expect(boards[0]).to.equal('ar ltr');
      game.setAppearance({ ...appearance, lang: 'de' });
      await until(() => boards.at(-1) === 'de ltr');
    });

  it('says why it did not start as a phrase, from the sandbox too', async () => {
    const error = await mount('broken-game', 'throw new Error("Oops")', false).catch((why) => why);
    expect(error.phrase.text).to.equal('The game’s script threw an error: {cause}');
  });
});
