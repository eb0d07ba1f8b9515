import { accessibilityFaults, eventsOf, mount, query, queryAll, tool, until } from '#testing';
import { expect } from '@open-wc/testing';
import { html, render } from 'lit';
import { hostContext } from 'parlour/sdk';
import '../index.js';
import { dealOf } from '../rules/fixtures/deal.js';

const DOG = '/-/files/memory/memory-game/dog-face.svg';
const words = (count) => Array.from({ length: count }, (_, at) => `<b>word${at}</b>`).join('');
const withCards = (cards, attributes = '') =>
  mount(`<memory-game seed="abc" ${attributes}>${cards}</memory-game>`);
const sizeOf = ({ view }) => `${view.rows}×${view.cols}`;
const named = (game, name) => query(game, `[aria-label*=", ${name},"]`);

async function solve(game) {
  for (const card of dealOf(await game.record()).flat()) await game.play(card);
}

describe('<memory-game> with children', () => {
  it('deals pictures, captions, drawings and texts, and names each', async () => {
    const game = await withCards(`
      <img data-pair="dog" src="${DOG}" alt="A dog"> <span data-pair="dog"> perro </span>
      <figure><img src="${DOG}?2" alt=""><figcaption>Rex</figcaption></figure>
      <svg viewBox="0 0 2 2"><title>A dot</title><circle cx="1" cy="1" r="1"/></svg>
      <!-- none of these is a card --> <script></script> <style>q {}</style> <span></span> <br>`);
    expect(sizeOf(game)).to.equal('2×3');
    await solve(game);
    await until(
      () => queryAll(game, '.face img').filter((image) => image.naturalWidth).length === 5,
    );
    const drawn = ['A dog', 'perro', 'Rex', 'A dot'].map((name) =>
      named(game, name).textContent.trim(),
    );
    expect(drawn).to.deep.equal(['', 'perro', 'Rex', '']);
    expect(game.status.over).to.equal(true);
    await game.seek(4);
    expect(await accessibilityFaults(game)).to.deep.equal([]);
  });

  it('draws nothing of a card that is down', async () => {
    const game = await withCards(`<img src="${DOG}" alt="secret">${words(3)}`);
    expect(game.shadowRoot.innerHTML + JSON.stringify(game.view)).not.to.match(
      /secret|word\d|dog-face/,
    );
    expect([...game.children].some((child) => child.checkVisibility())).to.equal(false);
  });

  it('writes a picture’s description on its card if it fails, and plays on', async () => {
    const game = await withCards('<img src="/nowhere/cat.png" alt="A cat"><b>sun</b>');
    await solve(game);
    expect(named(game, 'A cat').textContent.trim()).to.equal('A cat');
    expect([game.status.over, queryAll(game, 'img').length]).to.deep.equal([true, 0]);
  });

  it('keeps markup in a card as text', async () => {
    const game = await withCards('<b>&lt;img src=x onerror=alert(1)&gt;</b><b>{card}</b>');
    await solve(game);
    expect(queryAll(game, '.face').map((face) => face.textContent)).to.include.members([
      '<img src=x onerror=alert(1)>',
      '{card}',
    ]);
    expect(queryAll(game, 'img').length).to.equal(0);
  });

  it('fits long words, sentences and Chinese on a card', async () => {
    const game = await withCards(
      '<b>Schmetterling</b><b>WOMBAT</b><b>The quick brown fox jumps over the lazy dog</b><b>蝴蝶在花园里飞</b>',
    );
    await solve(game);
    for (const text of queryAll(game, '.face span')) {
      expect(text.scrollHeight, text.textContent).to.be.at.most(text.parentElement.clientHeight);
      expect(text.scrollWidth, text.textContent).to.be.at.most(text.parentElement.clientWidth);
    }
  });

  it('fits the board to the cards, but for the sides that the page sets', async () => {
    const game = await withCards(words(11));
    expect([sizeOf(game), queryAll(game, '[aria-label$="no card"]').length]).to.deep.equal([
      '5×5',
      3,
    ]);
    game.cols = 2;
    await game.ready;
    expect(sizeOf(game)).to.equal('10×2');
    game.rows = 3;
    await game.ready;
    expect(sizeOf(game)).to.equal('3×2');
  });

  it('fits the board whatever size the host has kept, and offers no size or faces', async () => {
    const game = await mount('<memory-game></memory-game>');
    const host = { open: async () => ({ settings: { rows: 6, cols: 6 } }) };
    game.addEventListener(
      'context-request',
      (event) => event.context === hostContext && event.callback(host),
    );
    game.parentElement.append(game);
    await game.ready;
    expect(sizeOf(game)).to.equal('6×6');
    game.innerHTML = words(3);
    await game.ready;
    expect(sizeOf(game)).to.equal('2×3');
    tool(game, 'Options').click();
    await game.ready;
    expect(queryAll(game, '.size, [name=faces]').length).to.equal(0);
  });

  it('takes the cards as a property too', async () => {
    const game = await withCards('');
    game.cards = [['one', 'uno'], ['two', 'dos'], 'three'];
    await game.ready;
    expect(sizeOf(game)).to.equal('2×3');
  });

  it('follows a framework that renders its cards late, again, changed, and not at all', async () => {
    const game = await withCards('');
    const starts = eventsOf(game, 'game-start');
    const show = async (texts) => {
      render(
        texts.map((text) => html`<span>${text}</span>`),
        game,
      );
      return (await game.record()).options.cards?.map(([{ text }]) => text).sort();
    };
    expect(await show(['a', 'b', 'c'])).to.deep.equal(['a', 'b', 'c']);
    await game.play('A1');
    for (const child of [...game.children]) child.replaceWith(child);
    expect((await game.record()).moves).to.have.length(1);
    expect(await show(['a', 'b', 'z'])).to.deep.equal(['a', 'b', 'z']);
    expect(await show([])).to.equal(undefined);
    expect([sizeOf(game), starts.length]).to.deep.equal(['4×4', 3]);
  });

  it('names a data-pair that is on three cards, and starts once it is corrected', async () => {
    const game = await withCards(
      '<b data-pair="x">1</b><b data-pair="x">2</b><b data-pair="x">3</b>',
    );
    expect(query(game, '[role=alert]').textContent).to.equal(
      'data-pair="x" is on more than two cards.',
    );
    game.lastElementChild.removeAttribute('data-pair');
    await game.ready;
    expect(sizeOf(game)).to.equal('2×2');
  });

  it('gives a record that plays in a game with other children, or none', async () => {
    const game = await withCards(`<img src="${DOG}" alt="A dog"><b>sun</b>`);
    await solve(game);
    const record = JSON.stringify(await game.record());
    for (const other of [await withCards(words(5)), await withCards('')]) {
      await other.load(record);
      expect(other.view).to.deep.equal(game.view);
      await until(() => named(other, 'A dog').querySelector('img')?.naturalWidth);
    }
  });
});
