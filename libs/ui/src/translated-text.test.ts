import { expect } from '@open-wc/testing';
import { html, noChange, nothing, render } from 'lit';
import { allowTranslation } from './translated-text.js';

/** As Chrome does it: each text node gives way to an element. Capitals stand for the other language. */
function translate(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentNode }) => parentNode.localName !== 'font'))
    text.replaceWith(
      Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }),
    );
}

describe('a template on a translated page', () => {
  before(allowTranslation);
  const line = (value) => html`<p>You have ${value} left<b>.</b></p>`;
  const VALUES = [
    ['five', 'FIVE'],
    [0, '0'],
    ['', ''],
    [nothing, ''],
    [html`<i>a</i> ${'few'}`, 'A FEW'],
    [html`<i>a</i> ${'lot'}`, 'A LOT'],
    [['x', 'y', 'z'], 'XYZ'],
    [['w'], 'W'],
  ];

  it('goes from any kind of value to any other', () => {
    for (const [first] of VALUES) {
      for (const [second, text] of VALUES) {
        const root = document.createElement('div');
        for (const value of [first, second]) {
          render(line(value), root);
          translate(root);
        }
        expect(root.textContent).to.equal(`YOU HAVE ${text} LEFT.`);
      }
    }
  });

  it('keeps the translation of a text that has not changed', () => {
    const root = document.createElement('div');
    render(line('five'), root);
    translate(root);
    for (const value of ['five', noChange]) render(line(value), root);
    expect(root.textContent).to.equal('YOU HAVE FIVE LEFT.');
  });
});
