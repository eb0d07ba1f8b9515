import { expect } from '@open-wc/testing';
import { decodeText } from './index.js';

const utf8 = (text) => [...new TextEncoder().encode(text)];
const utf16 = (text, big = false) =>
  text.split('').flatMap((unit) => {
    const pair = [unit.charCodeAt(0) & 255, unit.charCodeAt(0) >> 8];
    return big ? pair.reverse() : pair;
  });
const read = (bytes, legacy?) => decodeText(new Uint8Array(bytes), legacy);

describe('a file’s text', () => {
  it('is the same in every form of Unicode, with or without a mark', () => {
    const text = '{"Şule Игрок 玩家 🎲"}';
    for (const marked of [text, `\uFEFF${text}`])
      for (const bytes of [utf8(marked), utf16(marked), utf16(marked, true)])
        expect(read(bytes)).to.deep.equal({ text });
  });

  it('says which older encoding was guessed, and takes another', () => {
    expect(read([0x5a, 0x6f, 0xe9, 0x20, 0x80])).to.deep.equal({
      text: 'Zoé €',
      legacy: 'windows-1252',
    });
    expect(read([0xc8, 0xe3, 0xf0, 0xee, 0xea])).to.deep.equal({
      text: 'Игрок',
      legacy: 'windows-1251',
    });
    expect(read([0xa3, 0x75], 'windows-1250').text).to.equal('Łu');
  });

  it('is refused with the line where a letter would be lost', () => {
    for (const [bytes, legacy] of [
      [[...utf8('Zoé Köln\nJos'), 0xe9]],
      [[...utf8('\uFEFFa\nJos'), 0xe9]],
      [utf16('\uFEFFa\nbc').slice(0, -1)],
      [[0x61, 0x0a, 0x82], 'shift_jis'],
    ])
      expect(() => read(bytes, legacy)).to.throw('Line 2 has a letter that cannot be read');
  });
});
