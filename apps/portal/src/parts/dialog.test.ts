import { expect, oneEvent } from '@open-wc/testing';
import { ask } from './dialog.js';

describe('a question', () => {
  it('is cancelled by leaving its screen, but not by arriving at it', async () => {
    location.hash = '#/one';
    const answer = ask('Delete it?', '', 'Delete');
    await oneEvent(window, 'hashchange');
    expect(document.querySelector('dialog').open).to.equal(true);
    location.hash = '#/two';
    expect(await answer).to.equal(undefined);
    expect(document.querySelector('dialog')).to.equal(null);
  });
});
