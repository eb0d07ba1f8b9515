// What every store does with sets, whoever keeps its data.
import { until } from '#testing';
import { expect } from '@open-wc/testing';
import { installSay, SERVER_ADMIN, useServer } from './fixtures/servers.js';
import { fileOf, petsSet, pictureEdit, playSet, SAY } from './fixtures/sets.js';
import { asAdmin, become, join, PASSWORD, refusal, useStores } from './fixtures/stores.js';
import { watch } from './index.js';

const codeOf = async (call) => (await refusal(call)).code;
const wordEdit = (item, text) => ({ kind: 'cell', item, column: 'w', value: { text } });

for (const [kind, use, admit] of [
  ['in a browser', useStores, asAdmin],
  ['on a server', useServer, (store) => store.accounts.signIn(...SERVER_ADMIN)],
]) {
  describe(`sets ${kind}`, () => {
    const newStore = use();
    let store, sets, pets, id;
    beforeEach(async () => {
      store = newStore();
      await admit(store);
      await store.users.setSignUpPolicy?.('open');
      await installSay(store);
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
      const { items } = await store.scores.leaders('say', first.board);
      expect(items.map(({ name, scoreId }) => [name, scoreId])).to.eql([['Ada L', first.id]]);

      await store.users.remove(first.userId);
      expect(await sets.tries(id)).to.deep.equal([]);
      await become(store, 'Bo');
      const [bos, file] = [petsSet(), fileOf(3)];
      await sets.create(bos);
      await sets.addMedia(bos.id, ...file);
      expect(JSON.parse(await (await store.accounts.exportData(true)).text()).sets).to.eql([bos]);
      await store.accounts.deleteOwn();
      expect(await sets.forGame(bos.id, SAY)).to.equal(undefined);
      expect(await sets.readMedia(file[0])).to.equal(undefined);
    });
  });
}

describe('a server’s sets with no connection', () => {
  const newDevice = useServer();

  it('stay open to their maker, and play for a pupil whose try arrives later', async () => {
    const [teacher, pupil, pets] = [newDevice(), newDevice(), petsSet()];
    const [{ id }, file] = [pets, fileOf(1)];
    await teacher.accounts.signIn(...SERVER_ADMIN);
    await installSay(teacher);
    await teacher.sets.create(pets);
    await teacher.sets.addMedia(id, ...file);
    const edited = await teacher.sets.edit(id, [pictureEdit('pez', file[0])]);
    const { id: classId, code } = await teacher.classes.create('4B');
    await pupil.accounts.signUp({ username: 'Ada', password: PASSWORD, classCode: code });
    await playSet(pupil, id, 1);
    // No game has asked for it.
    await until(() => pupil.db.media.get(file[0]));
    await teacher.assignments.give({ classId, setId: id, game: 'say', due: '2040-01-31' });
    expect((await pupil.assignments.toDo())[0]).to.include({ title: 'Pets', due: '2040-01-31' });

    for (const device of [teacher, pupil]) await device.setOnline(false);
    expect(await teacher.sets.read(id)).to.deep.equal(edited);
    expect((await teacher.sets.list())[0].title).to.equal('Pets');
    expect(await codeOf(teacher.sets.edit(id, []))).to.equal('offline');
    expect(await codeOf(pupil.sets.forGame('other', SAY))).to.equal('offline');
    expect((await pupil.sets.readMedia(file[0])).size).to.equal(10);
    expect(await pupil.assignments.toDo()).to.have.length(1);
    await playSet(pupil, id, 2);
    expect(await pupil.assignments.toDo()).to.deep.equal([]);

    for (const device of [teacher, pupil]) await device.setOnline(true);
    await pupil.outbox.send();
    const wrongIn = ({ report }) => report.items.map(({ wrong }) => wrong).join('');
    expect((await teacher.sets.tries(id)).map(wrongIn)).to.deep.equal(['011', '001']);
    expect((await teacher.assignments.ofClass(classId))[0].pupils[0].doneAt).to.be.above(0);
    await teacher.accounts.signOut();
    expect([await teacher.db.opened.count(), await teacher.db.media.count()]).to.eql([0, 0]);
  });
});
