import { expect } from '@open-wc/testing';
import { asAdmin, finish, join, refusal, useStores } from '../fixtures/stores.js';
import { exportScoresCsv, exportUsersCsv, importUsers, previewUsers, signIn } from '../index.js';

const utf16 = (text) =>
  new Uint16Array([0xfeff, ...[...text].map((letter) => letter.charCodeAt(0))]);
const bytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

describe('CSV', () => {
  const newStore = useStores();
  const preview = async (content, store = newStore()) =>
    (await previewUsers(await asAdmin(store), new Blob([content]))).rows;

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
        rows.map(({ user: { username, profile }, problem }) => [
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
    expect((await previewUsers(store, file)).legacy).to.equal('windows-1252');
    expect((await previewUsers(store, file, 'windows-1250')).rows[0].user.profile.name).to.equal(
      'Łukasz',
    );
  });

  it('imports none once it is called off', async () => {
    const store = newStore();
    await refusal(
      importUsers(store, await preview('username\nada', store), undefined, AbortSignal.abort()),
    );
    expect(await store.db.users.count()).to.equal(2);
  });

  it('names each bad row with its cause, and then imports none', async () => {
    const store = newStore();
    const rows = await preview(
      'Title\nusername,password,role\nada\nb0b\ncy,short\ndi,,boss\nADA\ned,,,extra\n"flo',
      store,
    );
    expect(
      rows.filter(({ problem }) => problem).map(({ row, problem }) => `${row}: ${problem}`),
    ).to.deep.equal([
      '4: A username takes only the letters A–Z and a–z.',
      '5: A password needs 8 characters or more.',
      '6: A role is Admin or User, not "boss".',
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
    const { made } = await importUsers(
      store,
      await preview('username,password\nada,\nbo,his own one', store),
      (done) => steps.push(done),
    );
    expect([made.map(({ username }) => username), steps.at(-1)]).to.deep.equal([['ada'], 1]);
    await signIn(store, 'ada', made[0].password);
    await signIn(store, 'bo', 'his own one');
  });

  it('refuses a workbook, a file with no header, and one over 200 MB, each with its cause', async () => {
    const megabyte = new Blob([new Uint8Array(1e6)]);
    for (const [content, cause] of [
      ['PK\x03\x04', 'workbook'],
      ['ada,bo', 'Username column'],
      ['', 'Username column'],
      [new Blob(Array(201).fill(megabyte)), 'over 200 MB'],
    ]) {
      expect((await refusal(preview(content))).message).to.include(cause);
    }
  });
});
