import { expect } from '@open-wc/testing';
import { placeAfter, shortcutOf } from './selection.js';

const pressed = (key: string, code = ''): KeyboardEvent =>
  new KeyboardEvent('keydown', { key, code });

describe('a key in the table', () => {
  it('goes the way that its arrow points, while Tab and End follow the columns', () => {
    const columns = (dir: 'ltr' | 'rtl'): unknown[] =>
      ['ArrowLeft', 'ArrowRight', 'Tab', 'End'].map(
        (key) =>
          placeAfter(pressed(key), { row: 0, column: 1 }, { row: 0, column: 3 }, dir)?.column,
      );
    expect([columns('ltr'), columns('rtl')]).to.eql([
      [0, 2, 2, 3],
      [2, 0, 2, 3],
    ]);
  });

  it('is a shortcut by its letter, or in another script by its place', () => {
    expect([pressed('Z', 'KeyY'), pressed('я', 'KeyZ')].map(shortcutOf)).to.eql(['z', 'z']);
  });
});
