import { readBackup } from '#protocol';
import { expect } from '@open-wc/testing';
import { zipSync } from 'fflate';
import { inEnglish } from 'parlour/core';
import {
  asAdmin,
  contentsOf,
  finish,
  join,
  refusal,
  useStores,
  verify,
} from '../fixtures/stores.js';
import { workbookOf } from '../fixtures/workbook.js';
import {
  forgetMadePasswords,
  importUsers,
  madePasswords,
  passwordsCsv,
  previewUsers,
  readClassList,
  renewPasswords,
} from '../index.js';

describe('a class list', () => {
  const newStore = useStores();
  const preview = async (content, choices = {}, store = newStore()) =>
    previewUsers(await asAdmin(store), await readClassList(new Blob([content])), choices);
  const bringIn = async (store, content, choices = {}) =>
    importUsers(store, (await preview(content, choices, store)).rows);
  const outcomes = async (...given) =>
    (await preview(...given)).rows.map(({ included, problem, username, account, person }) =>
      included
        ? inEnglish(
            problem ?? `${account ? 'has' : person.role} ${username}: ${person.profile.name}`,
          )
        : 'left out',
    );
  const SHIFTED = 'It has more cells than the header.';

  for (const [what, content, expected] of [
    [
      'Google’s headers',
      'First Name [Required],Last Name [Required],Email Address [Required],Password [Required]\nMaría,García,mg@example.org,****',
      ['user mariagarcia: María García'],
    ],
    [
      'Moodle’s usernames',
      'username,firstname,lastname,email\nm.garcia24,M,García,a@example.org\nm.garcia25,M,García,b@example.org\nmgarciab,,,',
      ['user mgarcia: M García', 'user mgarciac: M García', 'user mgarciab: '],
    ],
    [
      'names in other scripts',
      'Name,E-mail\nПётр Шишкин,\nŁukasz Groß,\n선수,li.wei@example.org\n선수둘,\nAdmin,',
      [
        'user petrshishkin: Пётр Шишкин',
        'user lukaszgross: Łukasz Groß',
        'user liwei: 선수',
        'user player: 선수둘',
        'user adminb: Admin',
      ],
    ],
    [
      'long names, and names whose surname comes first',
      'First name,Surname\nSiobhán Alexandra,O’Brien Fernández\n小明,王',
      ['user siobhanfernandez: Siobhán Alexandra O’Brien Fernández', 'user wangxiaoming: 王小明'],
    ],
    [
      'students and teachers',
      'Username,Role\nada,Student\nbo,TEACHER',
      ['user ada: ', 'user bo: '],
    ],
    [
      'a full name and a surname',
      'Username,Full name,Surname\nada,Ada Lovelace,Lovelace',
      ['user ada: Ada Lovelace'],
    ],
    [
      'a name and a surname',
      'Username,Name,Surname\nada,Ada Lovelace,Lovelace\nbo,Bo,Bo',
      ['user ada: Ada Lovelace', 'user bo: Bo Bo'],
    ],
    ['German headers', 'Name;Vorname\nGroß;Jan', ['user jangross: Jan Groß']],
    [
      'all three names',
      'First name,Last name,Full name\nAda,Lovelace,Ada King\nBo,Li,',
      ['user adaking: Ada King', 'user boli: Bo Li'],
    ],
    ['one column, surname first', 'Name\nLovelace, Ada', ['user lovelaceada: Lovelace, Ada']],
    [
      'a total and remarks',
      'Username,Name\nsumi,\nsum,Sum Li\nTotal,2\nPrinted on 1 May,\n# end,',
      ['user sumi: ', 'user sum: Sum Li', 'left out', 'left out', 'left out'],
    ],
    ['a code fence around it', '```csv\nName\nAda\n```', ['user ada: Ada', 'left out']],
    ['numbered names', 'Name\nPupil 1\nPupil 2', ['user pupil: Pupil 1', 'user pupilb: Pupil 2']],
    [
      'a cell too many',
      'Username,Name,Password\nada,Lovelace, Ada Augusta,\nbo,Bo,',
      [SHIFTED, 'user bo: Bo'],
    ],
    [
      'a cell too many in every row',
      'Username,Name,Password\nada,Lovelace,Augusta Ada,\nbo,Li,Bo Junior,',
      [SHIFTED, SHIFTED],
    ],
    [
      'a cell too many, saved again',
      'Username,Name,Password,\nada,Lovelace,Ada Augusta,secret123\nbo,Bo,,',
      [SHIFTED, 'user bo: Bo'],
    ],
    [
      'a separator after every row',
      'Username,Name\nada,Ada,\nbo,Bo,',
      ['user ada: Ada', 'user bo: Bo'],
    ],
    [
      'quote marks in a name',
      'Username,Name\nbob,"Bobby" Smith\nflo,"Flo\ncy, "Cy ""C"", Jr"',
      ['user bob: "Bobby" Smith', 'A quote mark is not closed.', 'user cy: Cy "C", Jr'],
    ],
    [
      'a letter that was lost earlier',
      'Name\nZo\uFFFD',
      ['A letter was lost before this file was saved, and shows as \uFFFD.'],
    ],
  ]) {
    it(`is read with ${what}`, async () => expect(await outcomes(content)).to.deep.equal(expected));
  }

  it('takes the first of Phone and Mobile that is filled', async () => {
    const { rows } = await preview('Username,Phone,Mobile\nada,01,02\nbo,,03');
    expect(rows.map(({ person }) => person.profile.phone)).to.deep.equal(['01', '03']);
  });

  it('follows the admin’s choice of columns, rows and teachers’ role', async () => {
    const content = 'Ada,Student\nBo,Teacher\nCy,Parent';
    expect(await preview(content)).to.include({ identified: false, headerRow: undefined });
    const choices = {
      columns: { 0: 'name', 1: 'role' },
      included: { 3: false },
      teacherRole: 'admin',
    };
    expect(await outcomes(content, choices)).to.deep.equal([
      'user ada: Ada',
      'admin bo: Bo',
      'left out',
    ]);
    expect(await outcomes('Name,Password\nAda,short', { columns: { 1: null } })).to.deep.equal([
      'user ada: Ada',
    ]);
  });

  it('is read from a workbook’s visible sheets, with numbers as they are shown', async () => {
    const rich = {
      xml: 't="inlineStr"><is><r><t xml:space="preserve">Bo </t></r><r><t>Li</t></r><rPh><t>ボ</t></rPh></is>',
    };
    const workbook = workbookOf({
      Notes: [['Read me first']],
      _Old: [['Username', 'Name', 'Role', 'City'], ['gone']],
      '4B': [
        ['Class 4B'],
        [],
        [undefined, 'Name', 'Student ID', 'Born'],
        [undefined, 'Şule Игрок', { xml: 's="1"><v>42</v>' }, { xml: 's="2"><v>42000</v>' }],
        [undefined, rich, 1234567.0000000002],
        [undefined, { xml: 't="e"><v>#N/A</v>' }, 7],
      ],
    });
    const { grids } = await readClassList(new Blob([workbook]));
    expect(grids.map(({ name }) => name)).to.deep.equal(['Notes', '4B']);
    const { rows } = await preview(workbook);
    expect(
      rows.map(({ row, problem, person }) => [
        row,
        inEnglish(problem ?? person.profile.name),
        person.schoolId,
      ]),
    ).to.deep.equal([
      [4, 'Şule Игрок', '00042'],
      [5, 'Bo Li', '1234567'],
      [6, 'A cell holds the error #N/A.', '7'],
    ]);
    expect((await outcomes(workbook, { columns: { 3: 'password' } }))[0]).to.include('a date');
  });

  it('is refused with its cause if it is no table', async () => {
    const megabyte = new Blob([new Uint8Array(1e6)]);
    for (const [content, cause] of [
      [workbookOf({ A: [['Name']] }).slice(0, 300), 'cut short'],
      [zipSync({ 'content.xml': new Uint8Array(1) }), 'not an XLSX'],
      [zipSync({ 'xl/workbook.xml': new Uint8Array(51e6) }, { level: 1 }), 'over 50 MB'],
      [new Uint8Array([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), 'old XLS'],
      ['%PDF-1.7', 'not a CSV file'],
      ['\r\n,,', 'empty'],
      [new Blob(Array(201).fill(megabyte)), 'over 200 MB'],
    ])
      expect((await refusal(readClassList(new Blob([content])))).message).to.include(cause);
  });

  for (const [by, first, second] of [
    ['id', 'ID,Name\n1,Sam Lee\n2,Sam Lee', 'ID,Name\n3,Sam Lee\n2.0,Sam Lee-Roy'],
    [
      'the school’s username',
      'Login,Name\nsl1,Sam Lee\nsl2,Sam Lee',
      'Login,Name\nsl3,Sam Lee\nSL2,S. Roy',
    ],
    [
      'address',
      'Email,Name\na@x.org,Sam Lee\nb@x.org,Sam Lee',
      'Email,Name\nc@x.org,Sam Lee\nb@x.org,"Lee, Sam"',
    ],
  ]) {
    it(`finds the same person again by ${by}, also after a restore`, async () => {
      const [old, store] = [newStore(), await asAdmin(newStore())];
      await bringIn(old, first);
      await store.backups.restore(await readBackup(await old.backups.write()));
      const contents = await contentsOf(store);
      expect(await bringIn(store, first)).to.include({ added: 0 });
      expect(await contentsOf(store)).to.deep.equal(contents);
      const [other, same] = await outcomes(second, {}, store);
      expect([other, same.split(':')[0]]).to.deep.equal(['user samleec: Sam Lee', 'has samleeb']);
    });
  }

  it('does not take another pupil for one with the same number, username or parent', async () => {
    const store = newStore();
    await bringIn(store, 'ID,Username,Name,Email\n1,sam,Sam Lee,home@x.org');
    for (const [content, outcome, choices] of [
      ['ID,Name\n1,Bo Li', 'user boli: Bo Li'],
      ['ID,Name\n1,Sam Roy', 'user samroy: Sam Roy'],
      ['ID,Name\n1,Tom Lee', 'user tomlee: Tom Lee'],
      ['Name,Email\nKim Lee,home@x.org', 'user kimlee: Kim Lee'],
      ['Username,Name\nsam,Sam Roy', 'user samroy: Sam Roy'],
      ['Name\nSam Lee', 'has sam: Sam Lee'],
      ['Name\nSam Lee', 'user samlee: Sam Lee', { apart: { 2: true } }],
    ])
      expect(await outcomes(content, choices, store)).to.deep.equal([outcome]);
    await bringIn(store, 'Username,Name\nsam,Sam Roy');
    expect(await outcomes('Username,Name\nsam,Sam Roy', {}, store)).to.deep.equal([
      'has samroy: Sam Roy',
    ]);
  });

  it('tells namesakes apart in the passwords file, and warns of a row that fits either', async () => {
    const store = newStore();
    await bringIn(store, 'ID,Name\n20013,Sam Jones\n20014,Sam Jones');
    const file = await passwordsCsv(await madePasswords(store)).text();
    expect(file).to.match(/samjones,\w+,Sam Jones,20013\s+samjonesb,\w+,Sam Jones,20014/);
    const warnings = async (content) =>
      (await preview(content, {}, store)).rows.flatMap(
        ({ note }) => inEnglish(note ?? '').match(/also fits \w+/) ?? [],
      );
    expect(await warnings('Name\nSam Jones')).to.deep.equal(['also fits samjonesb']);
    for (const clear of [
      'Name\nSam Jones\nSam Jones',
      'ID,Name\n20013,Sam Jones',
      'Username,Name\nsamjonesb,Sam Jones',
    ])
      expect(await warnings(clear)).to.deep.equal([]);
  });

  it('points out a namesake only where a new account would be made', async () => {
    const store = newStore();
    const list = 'ID,Name\n20013,Sam Jones\n20014,Sam Jones';
    const notes = async () =>
      (await preview(list, {}, store)).rows.map(({ note }) => note && inEnglish(note));
    expect(await notes()).to.deep.equal([undefined, 'Row 2 has the same name.']);
    await bringIn(store, list);
    expect(await notes()).to.deep.equal([undefined, undefined]);
  });

  it('gives a password to a pupil whom a merge made, who keeps their scores', async () => {
    const [pupil, store] = [newStore(), await asAdmin(newStore())];
    await join(pupil, 'ada');
    await finish(pupil, 5);
    await store.merges.merge(await pupil.accounts.exportData(), verify);
    expect(await bringIn(store, 'Username,Name\nada,Ada Lovelace')).to.deep.equal({
      added: 0,
      completed: 1,
    });
    await store.accounts.signIn('ada', (await madePasswords(store))[0].password);
    expect((await store.scores.leaders('say', 'high')).items[0]).to.include({
      name: 'Ada Lovelace',
      score: 5,
    });
  });

  it('hands out a made username beside the list’s own password, and takes no hash for a password', async () => {
    const store = newStore();
    const hash = '5f4dcc3b5aa765d61d8327deb882cf99';
    await bringIn(store, `Username,Password\nt.oneil,her own one\nbo,his own one\ncy,${hash}`);
    const [oneil, cy, ...others] = await madePasswords(store);
    expect([oneil, cy.password.length, others]).to.deep.equal([
      { username: 'toneil', name: '', password: '' },
      10,
      [],
    ]);
  });

  it('leaves its made passwords to be seen until they are noted or replaced', async () => {
    const store = newStore();
    await bringIn(store, 'Username\nada\nbo');
    const reloaded = newStore({ name: store.db.name });
    const [ada, bo] = await madePasswords(reloaded);
    await renewPasswords(reloaded, [await store.db.users.get({ key: 'ada' })]);
    const [kept, anew, ...others] = await madePasswords(reloaded);
    expect([kept, anew.username, others]).to.deep.equal([bo, 'ada', []]);
    expect(JSON.stringify(await contentsOf(store))).not.to.include(anew.password);
    forgetMadePasswords();
    expect(await madePasswords(newStore({ name: store.db.name }))).to.deep.equal([]);
    await refusal(store.accounts.signIn('ada', ada.password));
    await store.accounts.signIn('ada', anew.password);
  });
});
