import { namedResultsFile } from '#protocol';
import { expect } from '@open-wc/testing';
import { fileOf, petsSet, pictureEdit, playSet } from '../../fixtures/sets.js';
import { asAdmin, join, refusal, useStores, verify } from '../../fixtures/stores.js';

describe('sets with no server', () => {
  const newStore = useStores();

  async function storeWithPets() {
    const store = newStore();
    await store.sets.create(petsSet('pets'));
    return store;
  }

  it('that a guest made are open to whoever signs in', async () => {
    const store = await storeWithPets();
    await join(store, 'Ada');
    expect((await store.sets.edit('pets', [{ kind: 'about', title: 'Mine' }])).title).to.equal(
      'Mine',
    );
  });

  it('make room by dropping the file that has gone unused longest, and never a new or a used one', async () => {
    const { sets, db } = await storeWithPets();
    const files = [1, 2, 3, 4].map((fill) => fileOf(fill));
    const [[first], [second], [third]] = files;
    for (const file of files.slice(0, 3)) await sets.addMedia('pets', ...file);
    // So that the set is full, without 50 MB to write.
    await db.setFiles.toCollection().modify({ size: 16_666_666 });
    expect((await refusal(sets.addMedia('pets', ...files[3]))).message).to.include('50 MB');

    await sets.edit('pets', [
      pictureEdit('perro', first),
      pictureEdit('gato', second),
      pictureEdit('pez', third),
    ]);
    await sets.edit('pets', [pictureEdit('gato'), pictureEdit('pez')]);
    await db.setFiles.update(['pets', third], { spareFrom: 1 });
    await sets.addMedia('pets', ...files[3]);
    const kept = await Promise.all(files.map(async ([name]) => !!(await sets.readMedia(name))));
    expect(kept).to.deep.equal([true, true, false, true]);
  });

  it('take in pupils’ files by their typed names, with each report made anew from its record', async () => {
    const [teacher, shared, home] = [
      await storeWithPets(),
      await storeWithPets(),
      await storeWithPets(),
    ];
    await asAdmin(teacher);
    async function handIn(device, name, said) {
      await playSet(device, 'pets', said);
      const tries = await device.sets.ownTries('pets');
      for (const one of tries) {
        one.record = await device.scores.record(one.id);
        for (const item of one.report.items) item.wrong = 0;
      }
      await teacher.merges.merge(new Blob([JSON.stringify(namedResultsFile(name, tries))]), verify);
    }
    await handIn(shared, 'Zoé Li', 0);
    await handIn(shared, '玩家', 1);
    await handIn(home, ' li  ZOE', 2);
    const missed = ({ player, report }) => [
      player,
      report.items.filter(({ wrong }) => wrong).length,
    ];
    const tries = await teacher.sets.tries('pets');
    expect(tries.map(missed)).to.deep.equal([
      ['Zoé Li', 3],
      ['玩家', 2],
      ['Zoé Li', 1],
    ]);
    expect(tries[2].userId).to.equal(tries[0].userId);
    expect(() => namedResultsFile(' ', [])).to.throw('Type your name');
  });
});
