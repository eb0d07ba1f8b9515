import { mount, query, queryAll, realClick, tool, until } from '#testing';
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../index.js';
import { missesFor, packOf, puzzleOf } from '../rules/fixtures/games.js';

const withAnswer = (answer, lang?) =>
  mount(
    `<four-pics-game><script type="application/json">${JSON.stringify({ ...packOf(answer), lang })}</script></four-pics-game>`,
  );
const textOf = (element) => element.textContent.trim();
const boxes = (game) => queryAll(game, '[part=box]').map(textOf);

async function typeKeys(game, keys) {
  query(game, 'input').focus();
  for (const key of keys) await sendKeys({ type: key });
  await game.ready;
}

describe('Four Pics in other scripts', () => {
  for (const [answer, tiles, keys = answer, lang] of [
    ['पानी', 'पा नी'],
    ['स्कूल', 'स्कू ल'],
    ['ज़मीन', 'ज़ मी न'],
    ['जगत् गुरु', 'ज ग त् गु रु'],
    ['கொடி', 'கொ டி', 'க\u0bc6\u0bbeடி'],
    ['ශ්\u200dරී', 'ශ්\u200dරී'],
    ['ខ្មែរ', 'ខ្មែ រ'],
    ['กิน', 'กิ น'],
    ['น้ำตก', 'น้ำ ต ก'],
    ['می\u200cروم', 'م ی ر و م'],
    ['\u200fکیک', 'ک ی ک', '\u0643\u064a\u0643'],
    ['دُب', 'دُ ب', 'دب'],
    ['שָׁלוֹם', 'שָׁ ל וֹ ם', 'שלום'],
    ['ძაღლი', 'ძ ა ღ ლ ი'],
    ['ήλιος', 'Η Λ Ι Ο Σ'],
    ['việt', 'V I Ệ T', 'vie\u0302\u0323t'],
    ['ışık izi', 'I Ş I K İ Z İ', 'ışık izi', 'tr'],
    ['사과', '사 과'],
  ]) {
    it(`is solved by typing ${answer} key by key`, async () => {
      const game = await withAnswer(answer, lang);
      await typeKeys(game, keys);
      expect(boxes(game).join(' ')).to.equal(tiles.normalize());
      await sendKeys({ press: 'Enter' });
      await until(() => game.status.over);
      expect([game.view.score, boxes(game).join(' ')]).to.deep.equal([5, tiles.normalize()]);
    });
  }

  it('shows a letter that waits for its vowel, which Backspace removes alone', async () => {
    const game = await withAnswer('पानी');
    await typeKeys(game, 'पान');
    expect([boxes(game), queryAll(game, '.box.tile').length]).to.deep.equal([['पा', 'न'], 1]);
    await sendKeys({ press: 'Backspace' });
    await game.ready;
    expect(boxes(game)).to.deep.equal(['पा', '']);
    await typeKeys(game, 'नु');
    expect([boxes(game), textOf(query(game, '[role=status]'))]).to.deep.equal([
      ['पा', ''],
      'There is no नु left.',
    ]);
  });

  it('ignores an accent with no letter, and a letter with no box', async () => {
    const game = await withAnswer('cat');
    await typeKeys(game, '\u0301cat');
    await typeKeys(game, textOf(query(game, '[part=tile][aria-disabled=false]')));
    await sendKeys({ press: 'Backspace' });
    await game.ready;
    expect(boxes(game)).to.deep.equal(['C', 'A', '']);
  });

  it('goes on with a game of the first rules, on the tiles that it was dealt', async () => {
    const game = await withAnswer('cat');
    const puzzles = [puzzleOf('स्कूल', { bank: 'ल कू स् ल' })];
    const options = { pack: { format: 1, puzzles, source: 1 } };
    await game.load({ ...(await game.record()), version: 1, options });
    await typeKeys(game, 'स्कूल\n');
    await until(() => game.status.over);
    expect([game.view.score, boxes(game)]).to.deep.equal([5, ['स्', 'कू', 'ल']]);
  });

  it('marks tiles and answers with their language, and as not to be translated', async () => {
    const game = await withAnswer('kedi', 'tr');
    for (const miss of missesFor('kedi')) await game.play(`guess:${miss}`);
    const marked = queryAll(game, '[part=tile], [part=box], s, h2, [role=status]');
    expect(marked.filter(({ translate }) => translate).map(textOf)).to.deep.equal([]);
    expect(queryAll(game, '[part=tile]:lang(tr), [part=box] :lang(tr)')).to.have.length(16);
    await realClick(tool(game, 'Menu'));
    await game.ready;
    expect([query(game, 'h2').translate, tool(game, 'Play').translate]).to.deep.equal([true, true]);
  });
});
