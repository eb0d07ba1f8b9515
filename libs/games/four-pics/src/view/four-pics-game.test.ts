import {
  accessibilityFaults,
  eventsOf,
  mount,
  query,
  queryAll,
  realClick,
  tool,
  until,
} from '#testing';
import { expect, nextFrame } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../index.js';
import { answersIn, missesFor, packOf, puzzleOf } from '../rules/fixtures/games.js';

const inline = (pack) =>
  `<script type="application/json">${JSON.stringify(pack).replaceAll('<', '\\u003c')}</script>`;
const withPack = (pack, attributes = '') =>
  mount(`<four-pics-game ${attributes}>${inline(pack)}</four-pics-game>`);
const textOf = (element) => element.textContent.trim();
const boxes = (game) =>
  queryAll(game, '[part=box]')
    .map((box) => textOf(box) || '_')
    .join('');
const tiles = (game, letter) =>
  queryAll(game, '[part=tile]').filter((tile) => !letter || textOf(tile) === letter);
const taken = (game) => tiles(game).filter((tile) => tile.ariaDisabled === 'true');
const notice = (game) => textOf(query(game, '[role=status]'));
const shows = (game, letters) =>
  until(() => boxes(game) === letters, `the boxes to hold ${letters}`);
const guessAll = async (game, words) => {
  for (const word of words) await game.play(`guess:${word}`);
};
async function typeIn(game, text) {
  query(game, '[part=board]').focus();
  await sendKeys({ type: text });
}

describe('<four-pics-game>', () => {
  it('takes either twin of BALLOON, and frees only the one that is sent back', async () => {
    const game = await withPack(packOf('balloon'));
    const [firstL, secondL] = tiles(game, 'L');
    for (const tile of [tiles(game, 'B')[0], tiles(game, 'A')[0], secondL, firstL, firstL])
      await realClick(tile);
    await shows(game, 'BALL___');
    await realClick(queryAll(game, '[part=box]')[2]);
    await shows(game, 'BA_L___');
    expect([firstL.ariaDisabled, secondL.ariaDisabled]).to.deep.equal(['true', 'false']);
    await sendKeys({ type: 'loon' });
    await sendKeys({ press: 'Enter' });
    await until(() => game.status.over);
    expect(game.view.score).to.equal(5);
  });

  it('empties the boxes and reshuffles the same tiles on Clear', async () => {
    const game = await withPack(packOf('whisk'));
    const before = tiles(game).map(textOf);
    await typeIn(game, 'whi');
    await realClick(tool(game, 'Clear'));
    await shows(game, '_____');
    expect(taken(game).length).to.equal(0);
    expect(tiles(game).map(textOf)).to.have.members(before).and.not.deep.equal(before);
  });

  it('keeps an unfinished answer in its boxes, at no cost', async () => {
    const game = await withPack(packOf('whisk'));
    await typeIn(game, 'whis');
    await sendKeys({ press: 'Backspace' });
    await sendKeys({ press: 'Enter' });
    await until(() => notice(game) === 'The word has 5 letters.');
    expect([boxes(game), game.view.attemptsLeft]).to.deep.equal(['WHI__', 5]);
  });

  it('says how many attempts remain, lists the misses, and keeps them beside the hint', async () => {
    const game = await withPack(packOf('whisk'));
    await typeIn(game, 'wishk\nshkiw\n');
    await until(() => notice(game) === 'Not SHKIW. Attempts left: 3.');
    expect(queryAll(game, '[part=hint] s').map(textOf)).to.deep.equal(['WISHK', 'SHKIW']);
    expect(game.shadowRoot.innerHTML).not.to.match(/WHISK|A hint/i);
    await sendKeys({ type: 'kiwsh\n' });
    await until(() => textOf(query(game, '[part=hint]')).endsWith('Hint: A hint'));
    expect(queryAll(game, '[part=hint] s').map(textOf)).to.deep.equal(['WISHK', 'SHKIW', 'KIWSH']);
  });

  it('names a typed letter that the bank lacks', async () => {
    const game = await withPack(packOf('cat'));
    await typeIn(game, 'z');
    await until(() => notice(game) === 'There is no Z left.');
    expect(boxes(game)).to.equal('___');
  });

  it('takes accented tiles for plain keys, and gives spaces no box', async () => {
    const game = await withPack(packOf('crème brûlée'));
    expect(boxes(game)).to.have.length(11);
    await typeIn(game, 'creme brulee\n');
    await until(() => game.status.over);
    expect(boxes(game)).to.equal('CRÈMEBRÛLÉE');
  });

  it('is one tab stop a group, with arrow keys within it', async () => {
    const game = await withPack(packOf('cat'));
    queryAll(game, '[part=box]')[0].focus();
    for (const press of ['Tab', 'ArrowRight', 'ArrowDown', 'Space']) await sendKeys({ press });
    await until(() => taken(game)[0] === tiles(game)[7]);
    await sendKeys({ press: 'Tab' });
    expect(textOf(game.shadowRoot.activeElement)).to.equal('Clear');
  });

  it('enlarges a picture, until Escape', async () => {
    const game = await mount('<four-pics-game></four-pics-game>');
    const picture = queryAll(game, '[part=picture]')[2];
    const small = picture.offsetWidth;
    await realClick(picture);
    await until(() => picture.offsetWidth > 2 * small);
    await sendKeys({ press: 'Escape' });
    await until(() => picture.offsetWidth === small);
  });

  it('describes a picture that fails to load, and keeps a pack’s text as text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const pictures = puzzleOf('').pictures.with(0, { src: '/nowhere/1.png', alt: markup });
    const game = await withPack({
      format: 1,
      puzzles: [puzzleOf('cat', { pictures, hint: markup })],
    });
    await guessAll(game, missesFor('cat').slice(0, 3));
    await until(() => queryAll(game, 'img').length === 3 && !query(game, '.loading'));
    expect(textOf(query(game, '[part=picture] span'))).to.equal(markup);
    expect(textOf(query(game, '[part=hint] span'))).to.equal(`Hint: ${markup}`);
    expect(await game.play('guess:cat')).to.deep.equal({ ok: true });
  });

  it('shows the word and the score at the fifth miss, and then leads to its menu', async () => {
    const game = await withPack(packOf('whisk'));
    await guessAll(game, missesFor('whisk'));
    expect(query(game, '.panel').textContent)
      .to.include('The word was WHISK')
      .and.include('0 of 5 points');
    expect(await accessibilityFaults(game)).to.deep.equal([]);
    expect(queryAll(game, '.panel button').map(textOf)).to.deep.equal([
      'Download scoresheet',
      'Print',
      'Play again',
      'Replay',
      'Menu',
    ]);
    tool(game, 'Menu').click();
    await game.ready;
    expect(queryAll(game, '.panel button').map(textOf)).to.deep.equal([
      'Play',
      'How to play',
      'Scoresheet',
    ]);
    tool(game, 'Play').click();
    await game.ready;
    expect(game.view).to.include({ attemptsLeft: 5, level: 1 });
  });

  it('fits 20 letters and their bank in 280 px, with no tile under 24 px', async () => {
    const game = await withPack(packOf('internationalisation'));
    game.parentElement.style.width = '280px';
    await until(() => query(game, '[data-compact]'));
    const stage = query(game, '.stage').getBoundingClientRect();
    for (const button of queryAll(game, '[part=board] button')) {
      const { left, right, top, bottom, width } = button.getBoundingClientRect();
      expect(
        left >= stage.left && right <= stage.right && top >= stage.top && bottom <= stage.bottom,
      ).to.equal(true);
      expect(width).to.be.at.least(24);
    }
  });
});

describe('<four-pics-game>’s packs', () => {
  const addressOf = (content) => URL.createObjectURL(new Blob([content]));

  it('come from a child, a property or an address, and a change deals again', async () => {
    const game = await withPack(packOf('cat'));
    const answers = async () => answersIn(await game.record());
    game.firstChild.textContent = JSON.stringify(packOf('dog'));
    await nextFrame();
    expect(await answers()).to.deep.equal(['DOG']);
    game.pack = packOf('кот');
    expect(await answers()).to.deep.equal(['КОТ']);
    game.setAttribute('pack', addressOf(JSON.stringify(packOf('hen'))));
    expect(await answers()).to.deep.equal(['HEN']);
    game.removeAttribute('pack');
    game.replaceChildren();
    await nextFrame();
    expect(await answers()).to.have.length(10);
  });

  it('may be saved as UTF-16', async () => {
    const units = Uint16Array.from(`\ufeff${JSON.stringify(packOf('ёж'))}`, (unit) =>
      unit.charCodeAt(0),
    );
    const game = await mount(`<four-pics-game pack="${addressOf(units)}"></four-pics-game>`);
    expect(answersIn(await game.record())).to.deep.equal(['ЁЖ']);
  });

  it('are refused with the cause, and the game starts once one is sound', async () => {
    const game = await mount('<four-pics-game></four-pics-game>');
    const errors = eventsOf(game, 'game-error');
    for (const [pack, cause] of [
      ['/nowhere/pack.json', 'pack "/nowhere/pack.json": the server answered 410.'],
      [addressOf('<!doctype html>'), 'not valid JSON'],
      [addressOf(new Uint8Array([0xef, 0xbb, 0xbf, 123, 0xe9, 125])), 'UTF-8'],
      [addressOf(' '.repeat(5_000_001)), '5 MB'],
      [{ format: 1, puzzles: [puzzleOf('cat', { pictures: [] })] }, 'puzzle 1 (cat): "pictures"'],
    ]) {
      game.pack = pack;
      await game.ready;
      expect(textOf(query(game, '[role=alert]')))
        .to.include(cause)
        .and.equal(errors.at(-1).message);
    }
    game.pack = packOf('cat');
    expect(await game.play('guess:cat')).to.deep.equal({ ok: true });
  });

  it('say so where the built-in one fails to load, and it is found by assets-base', async () => {
    const game = await mount('<four-pics-game assets-base="/nowhere/"></four-pics-game>');
    expect(textOf(query(game, '[role=alert]'))).to.include('content.js did not load');
    game.assetsBase = '/-/files/four-pics/';
    await game.ready;
    expect(game.view.levels).to.equal(10);
  });
});

describe('<four-pics-game> with a host', () => {
  /** A host that keeps what it is told for as long as the test runs. */
  function hostFor(test) {
    const kept = { player: 'Ada' };
    const host = {
      open: async () => structuredClone(kept),
      keep: async (_, changes) => void Object.assign(kept, changes),
      save: async () => {},
      finish: async () => {},
    };
    const provide = (event) => event.callback(host);
    document.addEventListener('context-request', provide);
    return test().finally(() => document.removeEventListener('context-request', provide));
  }
  const win = async (game, most = 10) => {
    const answers = answersIn(await game.record()).slice(0, most);
    await guessAll(game, answers);
    return answers;
  };

  it('deals no solved puzzle until all are used, also on the next visit', () =>
    hostFor(async () => {
      const pack = packOf('ant', 'bee', 'cat', 'dog', 'eel', 'fox');
      const solved = [];
      for (let visit = 0; visit < 6; visit++)
        solved.push(...(await win(await withPack(pack, 'levels="2"'))));
      expect([new Set(solved.slice(0, 6)).size, new Set(solved.slice(6)).size]).to.deep.equal([
        6, 6,
      ]);
    }));

  it('offers the next ten words, and fills in a known player’s name', () =>
    hostFor(async () => {
      const game = await mount('<four-pics-game></four-pics-game>');
      const first = await win(game);
      expect(query(game, '.panel input').value).to.equal('Ada');
      tool(game, 'Next ten words').click();
      expect(
        answersIn(await game.record()).filter((answer) => first.includes(answer)),
      ).to.deep.equal([]);
    }));

  it('deals a seeded or daily game whatever was solved', () =>
    hostFor(async () => {
      for (const attribute of ['seed="abc"', 'daily']) {
        const play = async () =>
          win(await mount(`<four-pics-game ${attribute}></four-pics-game>`), 2);
        expect(await play()).to.deep.equal(await play());
      }
    }));
});
