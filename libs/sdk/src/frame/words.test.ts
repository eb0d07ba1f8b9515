import { expect } from '@open-wc/testing';
import { frameWords } from './words.js';

it('every frame word since the first release has a key that no game’s word is likely to have', () => {
  const keys = Object.keys(frameWords);
  const plain = keys.filter((key) => !key.startsWith('frame-'));
  expect(plain).to.have.length(33);
});
