import { mount, query, queryAll } from '#testing';
import { expect } from '@open-wc/testing';
import '../index.js';

const FILES = '/-/files/memory/memory-game/';
const paired = ['dog', 'perro', 'cat', 'gato'].map(
  (text, at) => `<span data-pair="${at >> 1}">${text}</span>`,
);
const lone = ['sun', 'moon', 'star', 'sky'].map((text) => `<span>${text}</span>`);
const image = (name, more = '') => `<img src="${FILES}${name}.svg" alt="" ${more}>`;
const PAIRED = ['cat=gato', 'dog=perro'];
const LONE = ['moon', 'sky', 'star', 'sun'];

async function pairsIn(markup) {
  const game = await mount(`<memory-game>${markup}</memory-game>`);
  const nameOf = ({ src, text }) =>
    [src?.replace(location.origin + FILES, ''), text].filter(Boolean).join('+');
  return (await game.record()).options.cards.map((pair) => pair.map(nameOf).join('=')).sort();
}

describe('Memory’s own cards, after an editor or a plug-in', () => {
  for (const [change, markup, pairs] of [
    ['has put them in one paragraph', `<p>${paired.join('<br>\n')}</p>`, PAIRED],
    [
      'has put each in its own',
      paired.map((card) => `<p><b>${card}</b></p><p>&nbsp;</p>`).join(''),
      PAIRED,
    ],
    ['has wrapped lone cards twice', `<div><p>${lone.join(' ')}</p></div><p>\u200b</p>`, LONE],
    [
      'has made two paragraphs of them',
      `<p>${lone[0]}<br>${lone[1]}</p><p>${lone[2]}<br>${lone[3]}</p>`,
      LONE,
    ],
    ['has made a list', '<ul><li>sun<li>moon<li>star</ul><p>sky</p>', LONE],
    ['has made a table', '<table><tr><td>sun<td>moon<tr><td>star<td>sky</table>', LONE],
    [
      'has curled the quotes',
      '<b data-pair=“a”>dog</b><b data-pair=”a”>perro</b><b data-pair="b ">cat</b><b data-pair=b>gato</b>',
      PAIRED,
    ],
    [
      'has linked and captioned pictures',
      `<p><a href="#">${image('owl', 'data-pair="a"')}</a><i data-pair="a">búho</i></p><figure>${image('fox', 'data-pair="b"')}<figcaption>Rex</figcaption></figure><i data-pair="b">zorro</i>`,
      ['fox.svg+Rex=zorro', 'owl.svg=búho'],
    ],
    [
      'has made a gallery',
      `<figure><figure>${image('owl')}</figure><figure>${image('fox')}</figure></figure><p>sun</p>`,
      ['fox.svg', 'owl.svg', 'sun'],
    ],
    [
      'has made pictures lazy',
      `<p><img src="data:," data-src="${FILES}owl.svg"><noscript>${image('owl')}</noscript></p><img data-lazy-src="${FILES}fox.svg">`,
      ['fox.svg', 'owl.svg'],
    ],
    [
      'has replaced emoji and added lines and styles',
      `<b>hot <img class="emoji" src="${FILES}owl.svg" alt="🌞"></b><p>full<br>moon<style>q {}</style></p>`,
      ['full moon', 'hot 🌞'],
    ],
    [
      'has left cards of several parts alone',
      `<div><b>big</b> <i>dog</i></div><p>${image('owl')}<br><i>Hoot</i></p>`,
      ['big dog', 'owl.svg+Hoot'],
    ],
  ]) {
    it(change, async () => expect(await pairsIn(markup)).to.deep.equal(pairs));
  }

  it('are marked as not to be translated, in the markup, on the board and in the notice', async () => {
    const game = await mount(`<memory-game><p>${paired.join('')}</p></memory-game>`);
    await game.play('A1');
    const marked = [
      ...game.querySelectorAll('span'),
      ...queryAll(game, '.cell, .face'),
      query(game, '[role=status]'),
    ];
    expect(marked.map(({ translate }) => translate)).to.deep.equal(Array(13).fill(false));
  });
});
