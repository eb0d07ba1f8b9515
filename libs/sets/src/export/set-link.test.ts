import { packText, type SetGame } from '#protocol';
import { expect } from '@open-wc/testing';
import { packSet, unpackSet } from './set-link.js';

const played: SetGame = {
  game: 'four-pics',
  attributes: { accents: '' },
  set: {
    id: 'words',
    title: '犬 & <b>',
    lang: 'es',
    items: ['niño', '1/2', '007'].map((text, at) => ({
      id: `i${at}`,
      fields: {
        answer: [{ text }],
        pictures: [{ text: 'A dog', picture: 'media/noto/dog.svg' }],
        hint: [],
      },
    })),
  },
};

describe('a link that carries a set', () => {
  it('gives it back as it was, and needs no escaping', async () => {
    const packed = await packSet(played);
    expect(packed).to.match(/^[\w-]+$/);
    expect(await unpackSet(packed)).to.eql(played);
  });

  it('keeps the language of a column that has its own', async () => {
    const fields = { front: [{ text: 'dog', lang: 'en' }], back: [{ text: 'perro' }] };
    const spoken = { ...played, set: { ...played.set, items: [{ id: 'a', fields }] } };
    expect(await unpackSet(await packSet(spoken))).to.eql(spoken);
  });

  it('is refused with the cause', async () => {
    const about = { game: 'memory', id: 'words', title: '' };
    const refusals: [packed: string, cause: string][] = [
      [(await packSet(played)).slice(0, -3), 'cut short'],
      [await packText('[2,{}]'), 'newer Parlour'],
      [
        await packText(JSON.stringify([1, about, {}, ['a', 'b'], { front: [['one']] }])),
        'not hold a set',
      ],
      [
        await packText(JSON.stringify([1, about, {}, ['a'], { front: [[['', '../../up']]] }])),
        'not hold a set',
      ],
    ];
    for (const [packed, cause] of refusals)
      expect(await unpackSet(packed).catch(String)).to.contain(cause);
  });
});
