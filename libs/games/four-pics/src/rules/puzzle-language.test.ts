import { expect } from '@open-wc/testing';
import { createMatch, onLeaderboard, verifyRecord } from 'parlour/core';
import english from '../puzzles/all-languages.js';
import { answersIn, packOf, solveAll } from './fixtures/games.js';
import { rules } from './rules.js';

const DAY = '2030-01-31';
const played = (setup) => solveAll(createMatch(rules, setup)).record();

function standing(record) {
  const { result, daily } = verifyRecord(rules, record);
  const { board, label, rankable } = onLeaderboard(result, daily);
  return { board, label, rankable };
}

describe('the language of Four Pics’ puzzles', () => {
  it('is the chosen one, else the player’s, else English', () => {
    const dealt = (options) => createMatch(rules, { options }).options.pack.lang;
    expect([
      dealt({ puzzleLanguage: 'fr', autoLanguage: 'es' }),
      dealt({ puzzleLanguage: 'en', autoLanguage: 'es' }),
      dealt({ autoLanguage: 'es-MX' }),
      dealt({ autoLanguage: 'ja' }),
      dealt({ autoLanguage: 'constructor' }),
    ]).to.deep.equal(['fr', undefined, 'es', undefined, undefined]);
  });

  for (const [lang, name] of [
    ['es', 'Spanish'],
    ['fr', 'French'],
    ['de', 'German'],
  ]) {
    const pack = english.languages[lang];

    it(`gives ${name} its own leaderboards and daily game, chosen or followed`, () => {
      expect(standing(played({ options: { puzzleLanguage: lang } }))).to.deep.equal({
        board: `words-10-${lang}`,
        label: `10 words in ${name}`,
        rankable: true,
      });
      const chosen = played({ daily: DAY, options: { puzzleLanguage: lang, levels: 3 } });
      const followed = played({ daily: DAY, options: { autoLanguage: lang }, content: pack });
      expect(followed.options.pack).to.deep.equal(chosen.options.pack);
      for (const record of [chosen, followed]) {
        expect(standing(record)).to.deep.equal({
          board: `daily-${DAY}-${lang}`,
          label: `Daily game, ${DAY}: 10 words in ${name}`,
          rankable: true,
        });
      }
    });

    it(`has the ${name} pack among its editions`, () => {
      const answers = [1, 2, 3].map((grade) =>
        pack.puzzles.filter((puzzle) => puzzle.grade === grade).map(({ answer }) => answer),
      );
      expect(pack.editions.at(-1).map((grade) => grade.split(/\s+/))).to.deep.equal(answers);
    });
  }

  it('leaves the English daily game as it was before there were others', () => {
    const record = played({ daily: DAY, options: { autoLanguage: 'uk' } });
    expect(answersIn(record).join(' ')).to.equal(
      'NIGHT CHEESE CAKE HAT STRONG FLY WING SHAKE SPRING CASE',
    );
    expect(record.options.pack.puzzles.at(-1).bank).to.equal('G T S N A E A T M C L H');
    expect(standing(record).board).to.equal(`daily-${DAY}`);
  });

  it('does not rank puzzles under another language’s name, or another day’s', () => {
    const record = played({ options: { puzzleLanguage: 'es' } });
    const named = (lang) => ({
      ...record,
      options: { ...record.options, pack: { ...record.options.pack, lang } },
    });
    const { seed, daily } = played({ daily: DAY });
    expect(
      [named('es'), named('fr'), named('it'), named(undefined), { ...record, seed, daily }].map(
        (other) => standing(other).rankable,
      ),
    ).to.deep.equal([true, false, false, false, false]);
  });

  it('has no bearing on an own pack', () => {
    const pack = { ...packOf('sol'), lang: 'es' };
    const [chosen, plain] = [{ puzzleLanguage: 'fr' }, {}].map((options) =>
      played({ options: { pack, ...options }, seed: 'abc' }),
    );
    expect(chosen.options.pack).to.deep.equal(plain.options.pack);
    expect(standing(chosen).board).to.match(/^pack-\d+-1$/);
  });
});
