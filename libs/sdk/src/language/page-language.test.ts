import { mount, query, tool, until } from '#testing';
import { expect, fixture } from '@open-wc/testing';
import { textId } from 'parlour/core';
import { build, CountGame } from '../fixtures/count-game.js';
import { defineGame, frameWords } from '../index.js';

const script = (text) => URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
const fileOf = (table) => {
  const detail = Object.fromEntries(Object.entries(table).map(([text, to]) => [textId(text), to]));
  return script(
    `\uFEFFdocument.currentScript.dispatchEvent(new CustomEvent("exports",${JSON.stringify({ detail })}))`,
  );
};

let arrive;
const FILES = {
  es: fileOf({ 'New game': 'Nueva partida', Undo: 'Deshacer', Count: 'Cuenta' }),
  ar: fileOf({ 'New game': 'لعبة جديدة' }),
  fr: new Promise((resolve) => (arrive = () => resolve(fileOf({ 'New game': 'Rejouer' })))),
  tr: new Promise(() => {}),
  de: '/nowhere/de.js',
  uk: script('/* An error page, or half a file. */'),
};
const asked = [];
function locate(path) {
  const tag = /languages\/(\w+)\.js/.exec(path)?.[1];
  if (tag) asked.push(tag);
  return FILES[tag] ?? `/nowhere/${path}`;
}
defineGame(
  { ...build, tag: 'spoken-game', languages: Object.keys(FILES), locate },
  class extends CountGame {},
);

const frameOf = (game) => query(game, '.frame');
const speaks = (game, tag) => until(() => frameOf(game).lang === tag, tag);

describe('a game’s language', () => {
  it('is that of the nearest lang, and follows a change through a shadow root with the game in play', async () => {
    const outer = await fixture('<div lang="es-MX"><div style="width: 560px"></div></div>');
    const root = outer.firstChild.attachShadow({ mode: 'open' });
    root.innerHTML = '<p><spoken-game></spoken-game></p>';
    const game = root.querySelector('spoken-game');
    await game.play('up');
    expect(tool(game, 'Nueva partida')).to.exist;
    expect(frameOf(game)).to.include({ lang: 'es', dir: 'ltr', ariaLabel: 'Cuenta' });

    outer.lang = 'ar';
    await speaks(game, 'ar');
    expect(tool(game, 'لعبة جديدة')).to.exist;
    expect(getComputedStyle(query(game, '.tools')).direction).to.equal('rtl');
    expect(getComputedStyle(query(game, '.count')).direction).to.equal('ltr');
    root.firstChild.lang = 'sv';
    await speaks(game, 'en');
    expect(tool(game, 'New game')).to.exist;
    root.firstChild.remove();
    outer.lang = 'es';
    outer.append(game);
    outer.firstChild.remove();
    await speaks(game, 'es');
    expect(game.moves).to.deep.equal(['up']);
  });

  it('gives way to the page’s own words, which may be in a language that it lacks', async () => {
    const game = await mount(`<spoken-game lang="es" strings='{"new":"Otra"}'></spoken-game>`);
    expect([tool(game, 'Otra'), tool(game, 'Deshacer')]).not.to.include(undefined);
    game.lang = 'fa';
    await speaks(game, 'en');
    game.strings = Object.fromEntries(Object.keys(frameWords).map((key) => [key, 'מילה']));
    game.lang = 'he';
    await speaks(game, 'he');
    expect(frameOf(game).dir).to.equal('rtl');
  });

  it('shows no English while its file is on the way', async () => {
    const game = await fixture('<spoken-game lang="fr"></spoken-game>');
    await until(() => asked.includes('fr'));
    await game.updateComplete;
    expect(game.shadowRoot.textContent.trim()).to.equal('');
    arrive();
    await game.ready;
    expect(game.text('new')).to.equal('Rejouer');
  });

  it('holds up no move when it changes, and asks for nothing in English', async () => {
    asked.length = 0;
    const game = await mount('<spoken-game lang="en-GB"></spoken-game>');
    expect(asked).to.deep.equal([]);
    game.lang = 'tr';
    await until(() => asked.length);
    expect((await game.play('up')).ok).to.be.true;
  });

  for (const [tag, fault] of [
    ['de', 'missing'],
    ['uk', 'broken'],
  ]) {
    it(`is English, with one warning for all the page’s games, where its file is ${fault}`, async () => {
      const [warnings, { warn }] = [[], console];
      console.warn = (text) => warnings.push(text);
      try {
        const game = await mount(
          `<div lang=${tag}>${'<spoken-game></spoken-game>'.repeat(2)}</div>`,
        );
        game.muted = true;
        await game.ready;
        expect(tool(game, 'New game')).to.exist;
        expect(frameOf(game).lang).to.equal('en');
      } finally {
        console.warn = warn;
      }
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(`"${tag}"`);
    });
  }
});
