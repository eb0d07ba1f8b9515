import { expect } from '@open-wc/testing';
import { Language } from 'parlour/core';
import { filesForSet } from './game-files.js';
import { writeHtmlFile } from './html-file.js';
import { answerLetters } from './paper/matching-sheet.js';

const NAMES = ['extra.js', 'languages/ar.js', 'languages/ar/pictures.js', 'languages/es.js'];
const manifestWith = (files?: string[]) => ({
  languages: ['ar', 'es'],
  tag: 'a-game',
  script: 'a-game.js',
  files: Object.fromEntries(NAMES.map((name) => [`a-game/${name}`, 'hash'])),
  content: { fields: {}, files },
});

describe('an export', () => {
  it('has one language of a game’s, whether or not the game lists its files', () => {
    expect(filesForSet(manifestWith([]), 'es-MX')).to.eql(['a-game.js', 'a-game/languages/es.js']);
    expect(filesForSet(manifestWith(), 'en')).to.eql(['a-game.js', 'a-game/extra.js']);
  });

  it('as a page names its language, and holds the game’s and the player’s words', async () => {
    const file = await writeHtmlFile({
      played: { game: 'a', set: { id: 'a', title: 'A', items: [] }, attributes: {} },
      manifest: manifestWith([]),
      language: new Language('ar', () => 'انتظر <b>'),
      player: new Blob(),
      hostWords: new Blob(),
      readFile: async () => new Blob(),
    });
    const page = new DOMParser().parseFromString(await file.text(), 'text/html');
    const { lang, dir } = page.documentElement;
    expect([lang, dir, page.getElementById('waiting').textContent]).to.eql([
      'ar',
      'rtl',
      'انتظر <b>',
    ]);
    expect([...page.querySelectorAll('[data-file]')].map(({ dataset }) => dataset.file)).to.eql([
      'a-game.js',
      'a-game/languages/ar.js',
      'a-game/languages/ar/pictures.js',
      'parlour/languages/ar.js',
    ]);
  });

  it('on paper labels answers in the language’s letters, if there are enough that differ', () => {
    expect(answerLetters(() => 'А Б В Г Д Е Ж З И К Л М Н О П')[2]).to.equal('В');
    expect(answerLetters(() => 'А Б В Г Д Е Ж З И К Л М Н О О')[2]).to.equal('C');
  });
});
