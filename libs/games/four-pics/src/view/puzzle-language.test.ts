import { mount, query, queryAll, until } from '#testing';
import { expect } from '@open-wc/testing';
import '../index.js';
import { answersIn, missesFor, packOf } from '../rules/fixtures/games.js';

const gameWith = (attributes) => mount(`<four-pics-game ${attributes}></four-pics-game>`);
const dealtIn = (game) => game.options.pack.lang ?? 'en';
const notice = (game) => query(game, '[role=status]').textContent.trim();
const firstAnswer = async (game) => answersIn(await game.record())[0];
const solveOne = async (game) => game.play(`guess:${await firstAnswer(game)}`);

describe('the language of <four-pics-game>’s puzzles', () => {
  it('follows the page, and only that language is loaded', async () => {
    const game = await gameWith('lang="es-MX"');
    const files = performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => name.match(/content[\w-]*\.js$/) ?? []);
    expect([dealtIn(game), files]).to.deep.equal(['es', ['content-es.js']]);
  });

  it('is English, and marked so, where the page’s has no puzzles', async () => {
    const game = await gameWith('lang="tr"');
    expect(dealtIn(game)).to.equal('en');
    expect(notice(game)).to.include('İngilizce');
    expect(queryAll(game, '[part=picture]:lang(en), [part=tile]:lang(en)')).to.have.length(16);
    expect(queryAll(game, '[part=box]:lang(tr)')).to.have.length(game.view.length);
  });

  it('may differ from the frame’s, and screen readers hear each in its own', async () => {
    const game = await gameWith('lang="en" puzzle-language="fr" daily');
    expect([dealtIn(game), notice(game)]).to.deep.equal(['fr', 'The words are in French.']);
    const heard = () => query(game, '[aria-live] :lang(fr)').textContent;
    for (const miss of missesFor(await firstAnswer(game)).slice(0, 3))
      await game.play(`guess:${miss}`);
    expect([heard(), query(game, '[part=hint] bdi:lang(fr)').textContent]).to.deep.equal(
      Array(2).fill(game.view.hint),
    );
    await solveOne(game);
    const [{ alt }] = game.view.pictures;
    expect(heard()).to.include(alt);
    expect(notice(game)).not.to.include(alt);
  });

  it('changes with the page before the first move, and after it only for the next game', async () => {
    const game = await gameWith('lang="en"');
    game.lang = 'de';
    await until(() => dealtIn(game) === 'de');
    await solveOne(game);
    game.lang = 'en';
    await until(() => notice(game) === 'The words are in German.');
    await game.ready;
    expect([dealtIn(game), game.view.level]).to.deep.equal(['de', 2]);
    await game.newGame();
    expect(dealtIn(game)).to.equal('en');
  });

  it('is the player’s to choose, and each has its own solved words', async () => {
    const game = await gameWith('lang="en" levels="1"');
    const english = await firstAnswer(game);
    await solveOne(game);
    await game.chooseOptions({ puzzleLanguage: 'es' });
    const spanish = await firstAnswer(game);
    await solveOne(game);
    expect(game.gameState.player.progress).to.deep.equal({
      'built-in': [english],
      'built-in es': [spanish],
    });
    expect(game.extraOptions({}, { puzzleLanguage: 'es' }).solved).to.deep.equal([spanish]);
  });

  it('does not take its direction from the frame', async () => {
    for (const [lang, answer, frame, letters] of [
      ['ar', 'cat', 'rtl', 'ltr'],
      ['en', 'شمس', 'ltr', 'rtl'],
    ]) {
      const game = await gameWith(`lang="${lang}" pack='${JSON.stringify(packOf(answer))}'`);
      const directions = ['.buttons', '.boxes', '.bank'].map(
        (part) => getComputedStyle(query(game, part)).direction,
      );
      expect(directions).to.deep.equal([frame, letters, letters]);
    }
  });
});
