import { expect, waitUntil } from '@open-wc/testing';
import { isLive, SlotHolder } from './slot-holder.js';

describe('a slot’s holder', () => {
  const until = (ask) => waitUntil(ask, String(ask), { timeout: 20_000 });

  it('is live from entering until it leaves, and can enter again', async () => {
    const holder = new SlotHolder(() => {});
    expect(await isLive(holder.id)).to.equal(false);
    for (let round = 0; round < 2; round++) {
      holder.enter();
      await until(() => isLive(holder.id));
      const asked = isLive(holder.id);
      // As a tab does that is being reloaded.
      holder.leave();
      expect(await asked).to.equal(false);
    }
  });

  it('hears of the slots that others take, but not of its own, nor once it has left', async () => {
    const heard = [[], [], []];
    const [taker, other, gone] = heard.map((slots) => new SlotHolder((slot) => slots.push(slot)));
    for (const holder of [taker, gone, other]) holder.enter();
    gone.leave();
    taker.announce('a');
    await until(() => heard[1].length);
    for (const holder of [taker, other]) holder.leave();
    expect(heard).to.deep.equal([[], ['a'], []]);
  });
});
