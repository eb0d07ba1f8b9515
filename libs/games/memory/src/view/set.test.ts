import { accessibilityFaults, mount, query, queryAll, realClick, tool, until } from '#testing';
import { ContextProvider } from '@lit/context';
import { expect, fixture } from '@open-wc/testing';
import { hostContext } from 'parlour/sdk';
import '../index.js';
import { setOf, WORDS } from '../rules/fixtures/sets.js';

/** Half a minute of silence, so that only the game can have stopped it. */
function silence(): string {
  const samples = 8000 * 30;
  const text = (letters: string) => new TextEncoder().encode(letters);
  const format = new Uint32Array([16, 0x10001, 8000, 8000, 0x80001]);
  const parts = [
    text('RIFF'),
    new Uint32Array([36 + samples]),
    text('WAVEfmt '),
    format,
    text('data'),
    new Uint32Array([samples]),
    new Uint8Array(samples).fill(128),
  ];
  return URL.createObjectURL(new Blob(parts, { type: 'audio/wav' }));
}

const withSet = (set, attributes = '') =>
  mount(`<memory-game seed="abc" ${attributes} set='${JSON.stringify(set)}'></memory-game>`);
const card = (game, name) =>
  queryAll(game, '.cell').find((cell) => cell.ariaLabel.includes(`, ${name}`));
const notice = (game) => query(game, '[role=status]').textContent.replace(/\s+/g, ' ').trim();

describe('<memory-game> with a set', () => {
  it('plays board after board, in its language, with no undo, and ends with the report', async () => {
    const game = await withSet(setOf(WORDS, { lang: 'es' }), 'face-up');
    expect(notice(game)).to.equal('Board 1 of 2.');
    expect(query(game, '.face').lang).to.equal('es');
    expect(await accessibilityFaults(game)).to.deep.equal([]);
    for (const board of [1, 2]) {
      await until(() => notice(game) === `Board ${board} of 2.`);
      for (const word of WORDS.flat()) card(game, word)?.click();
      await game.ready;
      expect([tool(game, 'Undo'), await game.undo()]).to.deep.equal([undefined, false]);
    }
    expect(query(game, '.result').textContent).to.include('7 of 7 right with no mistake');
  });

  it('has six pairs a board, in two columns for long words, unless the page says otherwise', async () => {
    const sizeOf = async (pairs, attributes?) => {
      const { rows, cols } = (await withSet(setOf(pairs), attributes)).view;
      return `${rows}×${cols}`;
    };
    const six = WORDS.slice(0, 6);
    expect(await sizeOf(six)).to.equal('4×3');
    expect(await sizeOf(six.with(0, ['speed', 'Geschwindigkeit']))).to.equal('6×2');
    expect(await sizeOf(six, 'cols="4"')).to.equal('3×4');
    expect(await sizeOf(six, 'rows="2" cols="2"')).to.equal('2×2');
  });

  it('neither takes the player’s rule settings nor changes them, and does not open on its options', async () => {
    const kept = [];
    const host = {
      open: async () => ({
        settings: { rows: 6, cols: 6, opponent: 'computer' },
        offerOptions: true,
      }),
      save: async () => {},
      keep: async (_, { settings }) => void kept.push(settings),
    };
    const box = await fixture('<div></div>');
    new ContextProvider(box, { context: hostContext, initialValue: host }).hostConnected();
    box.innerHTML = `<memory-game set='${JSON.stringify(setOf(WORDS.slice(0, 6)))}'></memory-game>`;
    const game = box.firstChild;
    await game.ready;
    expect([game.view.cards.length, game.view.scores, query(game, '.panel')]).to.deep.equal([
      12,
      [0],
      null,
    ]);
    await game.chooseOptions({ opponent: 'friend', friend: 'Bo' });
    await until(() => kept.length);
    expect([game.view.scores, kept]).to.deep.equal([[0, 0], [{ friend: 'Bo' }]]);
  });

  it('writes the description of a picture or a sound that fails, and tries it again in a new game', async () => {
    const pairs = [
      [{ text: 'a dog', picture: 'media/gone.png' }, 'perro'],
      [{ text: 'a purr', sound: 'media/gone.mp3' }, 'gato'],
    ];
    const game = await withSet(setOf(pairs), 'face-up');
    await until(() => !query(game, '.loading') && query(game, '.sound-silent'));
    expect(card(game, 'a dog').textContent.trim()).to.equal('a dog');
    expect(card(game, 'sound: a purr').textContent.trim()).to.equal('a purr');

    const asked = [];
    game.asset = (name) => (asked.push(name), Promise.reject(new Error('Still gone')));
    await game.newGame();
    expect(asked).to.have.members(['media/gone.png', 'media/gone.mp3']);
  });
});

describe('a sound card', () => {
  const { play } = HTMLMediaElement.prototype;
  let player: HTMLMediaElement;
  before(() => {
    HTMLMediaElement.prototype.play = function () {
      // eslint-disable-next-line @typescript-eslint/no-this-alias -- the game's player is in no tree
      player = this;
      return play.call(this);
    };
  });
  after(() => (HTMLMediaElement.prototype.play = play));

  const start = (attributes = '') =>
    mount(`<memory-game face-up ${attributes}>
      <audio data-pair="dog" src="${silence()}" aria-label="a bark">No audio</audio><i data-pair="dog">dog</i>
      <p data-pair="cat"><audio title="a purr"><source src="${silence()}"></audio></p><i data-pair="cat">cat</i>
    </memory-game>`);

  it('plays when picked and again when pressed, until the game pauses or leaves the page', async () => {
    const game = await start();
    const bark = card(game, 'sound: a bark');
    expect(bark.textContent.trim()).to.equal('');
    expect(card(game, 'sound: a purr')).to.exist;
    for (const stop of [() => game.pause(), () => game.remove()]) {
      await game.resume();
      await realClick(bark);
      await until(() => player?.paused === false && query(game, '.sound-playing'));
      expect(game.moves).to.have.length(1);
      await stop();
      expect(player.paused).to.equal(true);
    }
  });

  it('is written out while the game is muted', async () => {
    const game = await start('muted');
    player = undefined;
    await realClick(card(game, 'sound: a bark'));
    await until(() => notice(game).startsWith('Turn the sound on'));
    expect([card(game, 'sound: a bark').textContent.trim(), player]).to.deep.equal([
      'a bark',
      undefined,
    ]);
  });
});
