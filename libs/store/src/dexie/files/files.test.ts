import { readBackup } from '#protocol';
import { aTimeout, expect } from '@open-wc/testing';
import { inEnglish } from 'parlour/core';
import { fileOf, petsSet, playSet } from '../../fixtures/sets.js';
import {
  asAdmin,
  become,
  claimOf,
  contentsOf,
  finish,
  join,
  refusal,
  slotOf,
  useStores,
  verify,
} from '../../fixtures/stores.js';

describe('a backup', () => {
  const newStore = useStores();
  const restore = async (store, content) =>
    (await asAdmin(store)).backups.restore(await readBackup(new Blob([content])));

  async function livedIn(username = 'Ada') {
    const store = newStore();
    await finish(store, 1);
    await join(store, username, { name: 'Şule Игрок 玩家' });
    const data = await store.play.current();
    await finish(store, 2, { daily: '2030-01-01' });
    await data.update('say', () => ({ settings: { order: 'low' }, progress: ['a'] }));
    await data.save(slotOf(), claimOf(3));
    await data.finish(slotOf(), claimOf(4));
    await store.sets.create(petsSet('pets'));
    await store.sets.addMedia('pets', ...fileOf(1));
    await playSet(store, 'pets', 1);
    await (
      await asAdmin(store)
    ).plugins.install(
      { id: 'x', manifest: { api: 1 }, source: '' },
      new Map([['x.js', new Uint8Array([0, 255])]]),
    );
    return store;
  }

  it('restores to the same data in every table, also after an editor has saved it', async () => {
    const store = await livedIn();
    const [contents, text] = [await contentsOf(store), await (await store.backups.write()).text()];
    expect(Object.values(contents).every((rows) => rows.length)).to.equal(true);
    for (const saved of [
      text,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      JSON.stringify(JSON.parse(text), null, 2),
    ]) {
      const other = await livedIn('Bo');
      await restore(other, saved);
      expect(await contentsOf(other)).to.deep.equal(contents);
    }
  });

  it('that an editor saved in Windows-1252 keeps its letters, and says so', async () => {
    const [store, other] = [newStore(), await asAdmin(newStore())];
    await join(store, 'Zoe', { name: 'Zoé' });
    const text = await (await (await asAdmin(store)).backups.write()).text();
    const backup = await readBackup(
      new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]),
    );
    await other.backups.restore(backup);
    expect(backup.legacy).to.equal('windows-1252');
    expect(await contentsOf(other)).to.deep.equal(await contentsOf(store));
  });

  it('that is truncated, foreign, newer or edited is refused with its cause, and the data stays whole', async () => {
    const store = await livedIn();
    const [contents, text] = [await contentsOf(store), await (await store.backups.write()).text()];
    const lines = text.split('\n');
    for (const [content, cause] of [
      [text.slice(0, text.length / 2), 'cut short'],
      [lines.slice(0, 4).join('\n'), 'cut short'],
      [lines.toSpliced(2, 1).join('\n'), 'cut short or damaged'],
      [text.replace('["users",', '["users"'), 'line 2, column 9, needs a comma'],
      ['{"name":"something else"}', 'not a Parlour backup'],
      ['\x89PNG', 'not a Parlour backup'],
      ['', 'not a Parlour backup'],
      [text.replace('"format":3', '"format":4'), 'newer Parlour'],
      [text.replace('"role":"admin"', '"role":"user"'), 'no admin'],
      [text.replace(/"score":\d+/, '"score":"many"'), 'score is missing or wrong'],
      [
        text.replace('"username":"Ada","key":"ada"', '"username":"user","key":"user"'),
        'in it twice',
      ],
    ]) {
      expect((await refusal(restore(store, content))).message).to.include(cause);
    }
    expect(await contentsOf(store)).to.deep.equal(contents);
  });
});

describe('a player’s results', () => {
  const newStore = useStores();

  async function pupilsFile() {
    const store = newStore();
    await join(store, 'Ada', { name: 'Ada L', phone: '0123' });
    for (const score of [4, 6, 8]) await finish(store, score);
    await store.db.records.delete(
      (await store.db.scores.filter(({ score }) => score === 4).first()).id,
    );
    await become(store, 'Ada');
    return (await store.accounts.exportData()).text();
  }

  it('merge once, checked where the record came along, and carry no contact details', async () => {
    const [text, teacher] = [await pupilsFile(), await asAdmin(newStore())];
    expect(text).not.to.match(/"phone"|"password"/);
    expect(await teacher.merges.merge(new Blob([text]), verify)).to.include({
      newPlayer: true,
      added: 3,
      unchecked: 1,
    });
    const contents = await contentsOf(teacher);
    expect(await teacher.merges.merge(new Blob([text]), verify)).to.include({
      added: 0,
      alreadyHere: 3,
    });
    expect(await contentsOf(teacher)).to.deep.equal(contents);
    expect((await teacher.scores.leaders('say', 'high')).items[0]).to.include({
      name: 'Ada L',
      score: 8,
      checked: true,
    });
  });

  it('cannot turn a board upside down, nor store what a backup would refuse', async () => {
    const [file, teacher] = [JSON.parse(await pupilsFile()), await asAdmin(newStore())];
    Object.assign(
      file.scores.find(({ record }) => !record),
      { order: 'low', at: Date.now() + 1000 },
    );
    file.scores.find(({ score }) => score === 6).record.daily = '25/12/2030';
    const { refused } = await teacher.merges.merge(new Blob([JSON.stringify(file)]), verify);
    expect([refused.length, (await teacher.scores.boards('say'))[0].order]).to.deep.equal([
      1,
      'high',
    ]);
    expect((await readBackup(await teacher.backups.write())).scores).to.equal(2);
  });

  it('cannot outrank real play with a score that has no record', async () => {
    const [file, teacher] = [JSON.parse(await pupilsFile()), newStore()];
    await join(teacher, 'Bo');
    await finish(teacher, 2);
    const forged = { ...file.scores.find(({ record }) => !record), score: 900 };
    const mallory = {
      player: { username: 'Mal', profile: { name: '' } },
      scores: [{ ...forged, id: 'm' }],
    };
    for (const changes of [{ scores: [...file.scores, { ...forged, id: 'a' }] }, mallory])
      await (
        await asAdmin(teacher)
      ).merges.merge(new Blob([JSON.stringify({ ...file, ...changes })]), verify);
    const { items } = await teacher.scores.leaders('say', 'high');
    expect(items.map(({ name, score }) => `${name} ${score}`)).to.deep.equal([
      'Ada L 8',
      'Bo 2',
      'Mal 900',
    ]);
  });

  it('make no admin to hand over to, until the player has a password', async () => {
    const teacher = await asAdmin(newStore());
    await teacher.merges.merge(new Blob([await pupilsFile()]), verify);
    await teacher.users.update((await teacher.db.users.get({ key: 'ada' })).id, {
      role: 'admin',
    });
    expect((await refusal(teacher.accounts.deleteOwn())).code).to.equal('last-admin');
  });

  it('keep a phrase only with its own label, and lose a bad one without its score', async () => {
    const file = JSON.parse(await pupilsFile());
    const unchecked = file.scores.find(({ record }) => !record);
    const teacher = await asAdmin(newStore());
    const merged = async (id, fields) => {
      const scores = [{ ...unchecked, id, ...fields }];
      await teacher.merges.merge(new Blob([JSON.stringify({ ...file, scores })]), verify);
      const { label, labelPhrase } = await teacher.db.scores.get(id);
      return [label, labelPhrase?.text];
    };
    expect(await merged('a', { labelPhrase: { text: 1 } })).to.eql(['high', undefined]);
    const other = { label: 'Other', labelPhrase: { text: 'Other' } };
    expect(await merged('b', other)).to.eql(['high', undefined]);
    expect(await merged('c', { ...other, board: 'new' })).to.eql(['Other', 'Other']);
    expect(await merged('d', { board: 'new' })).to.eql(['Other', 'Other']);
  });

  it('lose a score that was edited, and keep the others', async () => {
    const teacher = await asAdmin(newStore());
    const report = await teacher.merges.merge(
      new Blob([(await pupilsFile()).replace('"score":8', '"score":800')]),
      verify,
    );
    expect(report.added).to.equal(2);
    expect(inEnglish(report.refused)).to.include('its record gives 8, not 800');
  });
});

describe('a board from before phrases', () => {
  const newStore = useStores();

  it('gains one with a score, and keeps it for as long as its label', async () => {
    const store = await asAdmin(newStore());
    const phrases = async () => (await store.scores.boards('say')).map((row) => row.labelPhrase);
    const keepAs = async (names) => {
      const id = await (await store.play.current()).finish(slotOf(), claimOf(1));
      await store.play.check(id, async (record) => {
        const verdict = await verify(record);
        return { ...verdict, result: { ...verdict.result, ...names } };
      });
      await aTimeout(2);
      return phrases();
    };
    const labelPhrase = { text: '{order}', values: { order: 'high' } };
    expect(await keepAs({})).to.eql([undefined]);
    expect(await keepAs({ labelPhrase })).to.eql([labelPhrase]);
    expect(await keepAs({})).to.eql([labelPhrase]);
    expect(await keepAs({ label: 'Renamed' })).to.eql([undefined]);
  });
});
