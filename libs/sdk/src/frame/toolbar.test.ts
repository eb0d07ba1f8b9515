import { mount, query, queryAll, tool, until } from '#testing';
import { expect } from '@open-wc/testing';
import { build, CountGame } from '../fixtures/count-game.js';
import { defineGame, scorePill } from '../index.js';

const words = { shuffle: 'Shuffle the tiles', hint: 'Show me a move', swap: 'Swap two letters' };
defineGame(
  { ...build, tag: 'worded-game' },
  class extends CountGame {
    static words = words;
    tools = () => Object.keys(words).map((name) => this.action(name, () => {}));
    renderScores = () => scorePill('Score', 100);
  },
);

/** The buttons that spill their words, leave the frame, or lie on another or on a score. */
function crowded(game) {
  const frame = query(game, '.frame').getBoundingClientRect();
  const parts = queryAll(game, '.tool, .score, .table');
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return parts
    .filter((part) => {
      const box = part.getBoundingClientRect();
      return (
        part.scrollWidth > part.clientWidth + 1 ||
        part.scrollHeight > part.clientHeight + 1 ||
        box.left < frame.left ||
        box.right > frame.right ||
        (part.matches('.tool') && box.width < 32) ||
        parts.some((other) => other !== part && overlap(box, other.getBoundingClientRect()))
      );
    })
    .map((part) => part.ariaLabel ?? part.className);
}

describe('a game’s own tools with no icon', () => {
  for (const style of ['width:280px', 'width:375px', 'width:560px', '--parlour-max-height:320px']) {
    for (const controls of ['', 'controls="shuffle hint swap"']) {
      it(`overlap nothing, and each is in the row or the menu: ${style} ${controls}`, async () => {
        const game = await mount(`<worded-game style="${style}" ${controls}></worded-game>`);
        await game.updateComplete;
        expect(crowded(game)).to.deep.equal([]);
        tool(game, 'Game menu')?.click();
        await until(() => Object.values(words).every((label) => tool(game, label)));
      });
    }
  }
});
