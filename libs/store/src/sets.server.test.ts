// What every store does with sets, whoever keeps its data.
import { until } from '#testing';
import { expect } from '@open-wc/testing';
import { fileOf, petsSet, pictureEdit, playSet, SAY } from './fixtures/sets.js';
import { asAdmin, become, join, PASSWORD, refusal, useStores } from './fixtures/stores.js';
import { watch } from './index.js';

const codeOf = async (call) => (await refusal(call)).code;
const wordEdit = (item, text) => ({ kind: 'cell', item, column: 'w', value: { text } });

for (const [kind, use, admit] of [['in a browser', useStores, asAdmin]]) {
  describe(`sets ${kind}`, () => {
    const newStore = use();
    let store, sets, pets, id;
    beforeEach(async () => {
      store = newStore();
      await admit(store);
      ({ sets } = store);
      ({ id } = pets = petsSet());
      await sets.create(pets);
    });

    it('are edited all or nothing, with edits at once both kept, and are followed', async () => {
      let seen;
      const stop = watch(sets.list, (list) => (seen = list), console.error);
      await Promise.all([
        sets.edit(id, [wordEdit('perro', 'Hund')]),
        sets.edit(id, [wordEdit('gato', '<b>Katze</b> 🐈')]),
      ]);
      const words = ['Hund', '<b>Katze</b> 🐈', 'pez'].map((w) => `${w} – for the teacher alone`);
      await until(() => String(seen?.[0].words) === String(words));
      stop();
      expect(seen[0]).to.include({ id, title: 'Pets', items: 3 });

      const kept = await sets.read(id);
      const items = Array.from({ length: 998 }, (_, at) => ({ id: `i${at}`, cells: {} }));
      for (const [edit, code] of [
        [{ kind: 'add-items', items }, 'too-large'],
        [wordEdit('pez', 'x'.repeat(201)), 'bad-set'],
        [wordEdit('pez', 'a\0b'), 'bad-set'],
        [pictureEdit('pez', '../secret.png'), 'bad-set'],
      ])
        expect(await codeOf(sets.edit(id, [wordEdit('perro', 'lost'), edit]))).to.equal(code);
      expect(await codeOf(sets.create(pets))).to.equal('id-taken');
      expect(await sets.read(id)).to.deep.equal(kept);

      await sets.remove(id);
      expect([await sets.read(id), await sets.forGame(id, SAY)]).to.eql([undefined, undefined]);
      expect(await codeOf(sets.edit(id, []))).to.equal('gone');
    });

    it('keep a file under its hash, for as long as any set has it', async () => {
      const [name, bytes] = fileOf(1);
      expect(await codeOf(sets.addMedia(id, name, fileOf(2)[1]))).to.equal('bad-media');
      const other = petsSet();
      await sets.create(other);
      for (const to of [id, id, other.id]) await sets.addMedia(to, name, bytes);
      await sets.remove(id);
      const file = await sets.readMedia(name);
      expect([file.type, new Uint8Array(await file.arrayBuffer())]).to.eql(['image/png', bytes]);
      await sets.remove(other.id);
      expect(await sets.readMedia(name)).to.equal(undefined);
    });

    it('are their maker’s, give a player what the game uses, and report each try', async () => {
      await store.users.add({ username: 'Bo', password: PASSWORD, role: sets.makers ?? 'user' });
      await become(store, 'Bo');
      expect([await sets.list(), await sets.read(id)]).to.deep.equal([[], undefined]);
      for (const call of [
        () => sets.edit(id, []),
        () => sets.remove(id),
        () => sets.addMedia(id, ...fileOf(1)),
        () => sets.tries(id),
      ])
        expect(await codeOf(call())).to.equal('gone');
      expect(JSON.stringify(await sets.forGame(id, SAY)))
        .to.include('perro')
        .and.not.include('teacher alone');

      await join(store, 'Ada', { name: 'Ada L' });
      await playSet(store, id, 2);
      await playSet(store, id, 3, { practice: true });
      expect(await sets.ownTries(id)).to.have.length(2);

      await admit(store);
      await sets.edit(id, [wordEdit('pez', 'Fisch')]);
      const [first, ...others] = await sets.tries(id);
      expect(others).to.deep.equal([]);
      expect(first).to.include({ player: 'Ada L', checked: true, hasRecord: true, time: 0 });
      expect(first.report.items[2]).to.deep.include({ name: 'pez', confusedWith: ['no'] });
      expect((await store.scores.record(first.id)).options.set.id).to.equal(id);
      expect(await sets.ownTries(id)).to.deep.equal([]);
    });
  });
}
