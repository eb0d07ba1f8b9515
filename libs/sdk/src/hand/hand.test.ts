import { accessibilityFaults, mount, query, queryAll, realClick, until } from '#testing';
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { build, CountGame } from '../fixtures/count-game.js';
import { defineGame, GameElement, Hand, handStyles, ViewState } from '../index.js';

defineGame(
  { ...build, tag: 'holding-game' },
  class extends CountGame {
    static styles = [GameElement.styles, handStyles];
    cards = new ViewState(this, [...'ABBC']);
    hand = new Hand(this, (_, index) => (this.cards.value = this.cards.value.toSpliced(index, 1)));
    renderBoard = () =>
      this.hand.render(this.cards.value, 'Your cards', (name) => ({
        name,
        content: name,
        disabled: name === 'C',
      }));
  },
);

describe('a hand of cards', () => {
  it('is played by keys from one tab stop, and keeps the focus as cards go and come', async () => {
    const game = await mount('<holding-game></holding-game>');
    expect(await accessibilityFaults(game)).to.deep.equal([]);
    await realClick(query(game, '.card'));
    const seen = [];
    for (const press of ['End', 'ArrowRight', 'Enter', 'Home', 'Space', 'Enter']) {
      await sendKeys({ press });
      await game.updateComplete;
      const stops = queryAll(game, '.hand [tabindex="0"]').length;
      seen.push(`${game.cards.value.join('')} ${game.shadowRoot.activeElement.ariaLabel} ${stops}`);
    }
    expect(seen).to.deep.equal([
      'BBC C 1',
      'BBC C 1',
      'BB B 1',
      'BB B 1',
      'B B 1',
      ' Your cards 0',
    ]);
    game.cards.value = ['D'];
    await until(() => game.shadowRoot.activeElement.ariaLabel === 'D');
  });

  it('keeps to one row at every width, whether its cards overlap or not', async () => {
    const game = await mount('<holding-game></holding-game>');
    const wrapped = [];
    for (let length = 2; length <= 9; length++) {
      game.cards.value = Array.from({ length }, (_, index) => String(index));
      await game.updateComplete;
      for (let width = 300; width <= 480; width += 6) {
        game.style.width = `${width}px`;
        const rows = new Set(queryAll(game, '.card').map(({ offsetTop }) => offsetTop));
        if (rows.size > 1) wrapped.push(`${length} at ${width}`);
      }
    }
    expect(wrapped).to.deep.equal([]);
  });

  it('fits a narrow phone, with 24 px of every card to press', async () => {
    const game = await mount('<holding-game style="width: 280px"></holding-game>');
    for (const length of [1, 7, 13, 26]) {
      game.cards.value = Array.from({ length }, (_, index) => String(index));
      await game.updateComplete;
      const table = query(game, '.table').getBoundingClientRect();
      for (const card of queryAll(game, '.card')) {
        const { left, right, top, bottom } = card.getBoundingClientRect();
        expect(left >= table.left && right <= table.right && bottom <= table.bottom).to.equal(true);
        for (const across of [2, 22])
          expect(game.shadowRoot.elementFromPoint(left + across, top + 22) === card).to.equal(true);
      }
    }
  });
});
