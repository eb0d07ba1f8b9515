import { expect } from '@open-wc/testing';
import { inEnglish } from 'parlour/core';
import { asAdmin, finish, join, refusal, useStores } from '../fixtures/stores.js';
import {
  exportScoresCsv,
  exportUsersCsv,
  importUsers,
  madePasswords,
  previewUsers,
  readClassList,
} from '../index.js';

const utf16 = (text) =>
  new Uint16Array([0xfeff, ...[...text].map((letter) => letter.charCodeAt(0))]);
const bytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

describe('CSV', () => {
  const newStore = useStores();
  const preview = async (content, store = newStore()) =>
    (await previewUsers(await asAdmin(store), await readClassList(new Blob([content])))).rows;

  it('is inert in a spreadsheet, keeps numbers as numbers, and is unchanged after import', async () => {
    const store = newStore();
    const names = ['=1+1', '@a', '-x', "'=b", 'Şule Игрок', 'a, "b"; c'];
    for (const [index, name] of names.entries())
      await join(store, 'p'.repeat(index + 1), { name, phone: '+44 20 0000 0000' });
    await finish(store, 42);
    const file = await exportUsersCsv(await asAdmin(store));
    const text = await file.text();
    expect([...new Uint8Array(await file.arrayBuffer()).slice(0, 3)]).to.deep.equal([
      0xef, 0xbb, 0xbf,
    ]);
    expect(text)
      .to.match(/^Username,/)
      .and.not.to.match(/(^|,)"?[=+\-@]/m);
    expect(await (await exportScoresCsv(store)).text()).to.include(',42,points,');

    const other = newStore();
    await importUsers(other, await preview(file, other));
    expect(await (await exportUsersCsv(other)).text()).to.equal(text);
    expect((await other.db.users.get({ key: 'pppp' })).profile).to.include({
      name: "'=b",
      phone: '+44 20 0000 0000',
    });
  });

  for (const [how, content] of Object.entries({
    'a byte-order mark, CRLF, semicolons and a quoted separator':
      '\uFEFFUsername;Name;City\r\nzoe;"Zoé; Z";Köln\r\n',
    'a title, empty rows, and headers in another case and order':
      'Class 4B,,\n,,\nCITY, User name ,full name\n\nKöln,zoe,Zoé; Z\n,,\n',
    'tabs in UTF-16': utf16('Username\tName\tCity\r\nzoe\tZoé; Z\tKöln'),
    'Windows-1252': bytes('Username,Name,City\r\nzoe,Zoé; Z,Köln'),
    'a sep= line and separate surnames': 'sep=|\nLogin|First name|Last name|Town\nzoe|Zoé;|Z|Köln',
    'a line break and padding in its cells': 'Username,Name,City\nzoe\0,"Zoé;\r\nZ",Köln\t',
    'old Mac line ends': 'Username,Name,City\rzoe,Zoé; Z,Köln\r',
  })) {
    it(`reads every column of a file with ${how}`, async () => {
      const rows = await preview(content);
      expect(
        rows.map(({ username, person: { profile }, problem }) => [
          username,
          profile.name,
          profile.city,
          problem,
        ]),
      ).to.deep.equal([['zoe', 'Zoé; Z', 'Köln', undefined]]);
    });
  }

  it('says when it had to guess the encoding, and reads the one that is picked', async () => {
    const [store, file] = [
      await asAdmin(newStore()),
      new Blob([bytes('username,name\nluk,\xa3ukasz')]),
    ];
    expect((await readClassList(file)).legacy).to.equal('windows-1252');
    expect(
      (await previewUsers(store, await readClassList(file, 'windows-1250'))).rows[0].person.profile
        .name,
    ).to.equal('Łukasz');
  });

  it('imports none once it is called off', async () => {
    const store = newStore();
    await refusal(
      importUsers(store, await preview('username\nada', store), { signal: AbortSignal.abort() }),
    );
    expect(await store.db.users.count()).to.equal(2);
  });

  it('names each bad row with its cause, and then imports none', async () => {
    const store = newStore();
    const rows = await preview(
      'Title\nusername,password,role\nada\n,,user\ncy,short\ndi,,boss\nADA\ned,,,extra\n"flo',
      store,
    );
    expect(
      rows
        .filter(({ problem }) => problem)
        .map(({ row, problem }) => `${row}: ${inEnglish(problem)}`),
    ).to.deep.equal([
      '4: It has no username, name or e-mail address.',
      '5: Its password has fewer than 8 characters. Leave out the Password column to have passwords made.',
      '6: "boss" is not Student, Teacher or Admin. Leave out this row, or the Role column.',
      '7: The same username is in row 3.',
      '8: It has more cells than the header.',
      '9: A quote mark is not closed.',
    ]);
    await refusal(importUsers(store, rows));
    expect(await store.db.users.count()).to.equal(2);
  });

  it('imports none if a name is taken between the preview and the import', async () => {
    const store = newStore();
    const rows = await preview('username\nada\nbo', store);
    await join(store, 'Bo');
    await refusal(importUsers(await asAdmin(store), rows));
    expect(await store.db.users.count()).to.equal(3);
  });

  it('makes a password for a row without one, and reports its progress', async () => {
    const [store, steps] = [newStore(), []];
    await importUsers(store, await preview('username,password\nada,\nbo,his own one', store), {
      progress: (done) => steps.push(done),
    });
    const made = await madePasswords(store);
    expect([made.map(({ username }) => username), steps.at(-1)]).to.deep.equal([['ada'], 1]);
    await store.accounts.signIn('ada', made[0].password);
    await store.accounts.signIn('bo', 'his own one');
  });
});
