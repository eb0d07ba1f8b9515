import { applyEdits, mappingOf, setForGame } from '#protocol';
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { partTouched, sparingOthers } from '../others-changes.js';
import { problemsOf } from '../problems.js';
import { undoEdits } from '../undo-edits.js';
import { readGameData } from './game-data.js';
import { placeMedia } from './match-files.js';
import { appendTable, emptySet, newColumn, overwrite, valuesOfLines } from './placing.js';
import { pastedGrid, readTableFile } from './separators.js';
import { readTable } from './table.js';

const PAIRS = [
  ['dog', 'perro'],
  ['cat', 'gato'],
  ['t-shirt', 'camiseta'],
];
const SIDE = { takes: ['text', 'picture'], unique: true, longestWord: 12 };
const TWO_SIDES = {
  fields: { front: { ...SIDE, label: 'Front' }, back: { ...SIDE, label: 'Back' } },
};
const SPELLING = {
  fields: {
    answer: { label: 'Answer', takes: ['text'], spelled: 6 },
    pictures: { label: 'Pictures', takes: ['picture'], most: 4 },
    hint: { label: 'Hint', takes: ['text'], least: 0 },
  },
};

const pasted = (text) => readTable(pastedGrid(text));
const dropped = async (content, name = 'words.csv', sheet = 0) =>
  readTable((await readTableFile(new File([content], name))).grids[sheet]);
const setOf = (text, set = emptySet()) => applyEdits(set, appendTable(set, pasted(text)));
const textsOf = ({ items, columns }) =>
  items.map(({ cells }) => columns.map(({ id }) => cells[id]?.text ?? ''));
const photo = (fileName, digit) => ({
  kind: 'picture',
  fileName,
  name: `media/${String(digit).repeat(64)}.webp`,
});
const withFiles = (set, ...files) => applyEdits(set, placeMedia(set, files).edits);
const refusal = (promise) =>
  promise.then(
    () => '',
    ({ message }) => message,
  );

describe('pasted text', () => {
  it('is parted as a spreadsheet copies it, or as a person types it', () => {
    for (const text of [
      'dog\tperro\r\ncat\tgato\r\nt-shirt\tcamiseta\r\n',
      'dog - perro\ncat -gato\nt-shirt – camiseta',
      '1. dog = perro\n2. cat = gato\n\n3. t-shirt = camiseta',
      '• dog: perro\n• cat: gato\n• t-shirt: camiseta',
      'dog, perro\ncat, gato\nt-shirt, camiseta',
      '```csv\ndog,perro\ncat,gato\nt-shirt,camiseta\n```',
      '| English | Spanish |\n|---|---|\n| dog | perro |\n| cat | gato |\n| t-shirt | camiseta |',
      '\tdog\t\tperro\n\tcat\t\tgato\n\tt-shirt\t\tcamiseta',
    ])
      expect(pasted(text).rows, text).to.eql(PAIRS);
  });

  it('keeps whole what only looks like two sides', () => {
    for (const text of [
      'Hello, how are you?\nGood night\nYes, thanks, fine',
      '5 - 3\n9 - 4',
      '10:30\n11:45',
    ])
      expect(pasted(text).rows, text).to.eql(text.split('\n').map((line) => [line]));
    expect(pasted('5 - 3 = 2\n9 - 4 = 5').rows).to.eql([
      ['5 - 3', '2'],
      ['9 - 4', '5'],
    ]);
    expect(readTable(pastedGrid('a, b\nc, d', true)).rows).to.eql([['a, b'], ['c, d']]);
  });

  it('has headings only where its first row is unlike the rest, and they give the language', () => {
    expect(pasted('English\tEspañol\ndog\tperro')).to.include({ hasHeadings: true, lang: 'es' });
    expect(pasted('English\tinglés\nFrench\tfrancés\nGerman\talemán').hasHeadings).to.equal(false);
    expect(pasted('picture\tcuadro\ndog\tperro').hasHeadings).to.equal(false);
    expect(readTable(pastedGrid('Beast\tBicho\ndog\tperro'), true).rows).to.eql([PAIRS[0]]);
  });

  it('goes over the cells from a place on, with an empty line kept in step', () => {
    const set = setOf('dog - perro\ncat - gato');
    const values = valuesOfLines(pastedGrid('a\tb\n\nc\td').lines);
    expect(textsOf(applyEdits(set, overwrite(set, values, { row: 0, column: 1 })))).to.eql([
      ['dog', 'a', 'b'],
      ['cat', '', ''],
      ['', 'c', 'd'],
    ]);
  });

  it('is refused past a limit, with the row', () => {
    expect(() => pasted(`a\tb\nc\t${'d'.repeat(201)}`)).to.throw('Row 2 has a text of over 200');
    expect(() => pasted('a\tb\n'.repeat(1001))).to.throw('this has 1,001');
    expect(() => setOf('a\tb\n'.repeat(2), setOf('a\tb\n'.repeat(999)))).to.throw(
      'would make 1,001',
    );
  });
});

describe('a table’s file', () => {
  it('reads alike with a title, a numbering, repeated headings and any separator', async () => {
    const table = await dropped(
      '\uFEFFUnit 3;;\r\n;;\r\n#;English;Spanish\r\n1;dog;perro\r\n2;cat;gato\r\n#;English;Spanish\r\n3;t-shirt;camiseta\r\n',
    );
    expect(table.title).to.equal('Unit 3');
    expect(table.columns.map(({ name }) => name)).to.eql(['English', 'Spanish', '#']);
    expect(table.rows).to.eql(PAIRS.map((pair, at) => [...pair, `${at + 1}`]));
    expect((await dropped('1,5;3/2\n0,25;1/4')).rows).to.eql([
      ['1,5', '3/2'],
      ['0,25', '1/4'],
    ]);
    expect((await dropped('dog - perro, can\ncat - gato', 'words.txt')).rows[0]).to.eql([
      'dog',
      'perro, can',
    ]);
  });

  const workbook = async () =>
    new Uint8Array(
      await (await fetch(new URL('./fixtures/formats.xlsx', import.meta.url))).arrayBuffer(),
    );

  it('from LibreOffice has each cell as it showed there', async () => {
    const { title, rows } = await dropped(await workbook(), 'formats.xlsx', 1);
    expect(title).to.equal('Numbers and dates');
    expect(rows.map(([, answer]) => answer)).to.eql([
      '01.02.2030',
      '14 July 1789',
      '007',
      '0042',
      '1/2',
      '1/2',
      '25%',
      '07:30',
      '3.50 €',
      '0.3',
      'niño niña',
    ]);
  });

  it('is refused with the cause if it is damaged, unpacks too large or names a path outside itself', async () => {
    const bytes = await workbook();
    const changed = (more) =>
      dropped(zipSync({ ...unzipSync(bytes), ...more }, { level: 1 }), 'a.xlsx');
    expect(await refusal(dropped(bytes.slice(0, 3000), 'a.xlsx'))).to.include(
      'cut short or damaged',
    );
    expect(await refusal(changed({ '../a.xml': strToU8('<a/>') }))).to.include('outside itself');
    expect(await refusal(changed({ 'xl/a.xml': new Uint8Array(50_000_001) }))).to.include(
      'over 50 MB',
    );
    expect(await refusal(dropped(new Uint8Array(25_000_001)))).to.include('over 25 MB');
  });

  it('of Memory’s cards, or a Four Pics pack, keeps its pictures’ addresses', () => {
    const cards = readGameData('["sun", ["dog", { "src": "dog.png", "alt": "a dog" }]]');
    expect(cards.table.rows).to.eql([
      ['sun', 'sun', ''],
      ['dog', '', 'a dog'],
    ]);
    expect(cards.sources).to.eql([{ row: 1, column: 2, address: 'dog.png' }]);
    const pictures = ['a', 'b'].map((alt) => ({ src: `${alt}.png`, alt }));
    const pack = readGameData(
      JSON.stringify({
        format: 1,
        title: 'T',
        lang: 'tr',
        puzzles: [{ answer: 'ışık', hint: 'h', pictures }],
      }),
    );
    expect(pack.table).to.deep.include({ title: 'T', lang: 'tr', rows: [['ışık', 'a', 'b', 'h']] });
    expect(() => readGameData('{"puzzles": [{ "answer": "a" }]}')).to.throw('puzzles.0.pictures');
  });
});

describe('a picture’s file', () => {
  it('goes to the row that it is named like, and else to a new one', () => {
    const set = withFiles(
      setOf('dog - el perro\nmouse - ratón\npotato - papa\ndad - papá'),
      ...['Perro.JPG', 'dog (2).png', '01_raton.jpeg', 'papá.png', 'IMG_0042.jpg'].map(photo),
    );
    expect(textsOf(set)).to.eql([
      ['dog', 'el perro', 'Perro', 'dog'],
      ['mouse', 'ratón', 'raton', ''],
      ['potato', 'papa', '', ''],
      ['dad', 'papá', 'papá', ''],
      ['', '', '', ''],
    ]);
    expect(placeMedia(set, [photo('Perro.JPG', 0), photo('IMG_0042.jpg', 4)]).edits).to.eql([]);
  });

  it('goes to the cell that names it', () => {
    const set = withFiles(
      setOf('Word\tPhoto\ndog\tIMG_1.jpg\ncat\tIMG_2.jpg'),
      photo('IMG_2.jpg', 2),
    );
    expect(set.columns.map(({ kind }) => kind)).to.eql(['text', 'picture']);
    expect(set.items.map(({ cells }) => !!cells[set.columns[1].id].picture)).to.eql([false, true]);
  });
});

describe('a set, in a game', () => {
  const set = withFiles(
    setOf(
      'Hint\tWord\tNote\nbarks\tperro\tprivate\nBarks\tmurciélago\n\tgato\nantidisestablishment\t?',
    ),
    ...['perro.png', 'perro2.png', 'gato.png', 'murcielago.png'].map(photo),
  );
  const names = (mapping) =>
    Object.values(mapping).map((columns) => columns.map((column) => set.columns.indexOf(column)));
  const problems = (content) =>
    set.items.map(({ id }) =>
      problemsOf(set, 'game', content)
        .get(id)
        ?.map(({ text }) => text),
    );

  it('has its columns guessed by name and kind, until they are chosen', () => {
    expect(names(mappingOf(set, 'game', SPELLING))).to.eql([[1], [3, 4], [0]]);
    const games = {
      game: {
        fields: { answer: [set.columns[0].id], hint: [], pictures: ['gone'] },
        attributes: {},
      },
    };
    expect(names(mappingOf({ ...set, games }, 'game', SPELLING))).to.eql([[0], [3, 4], []]);
  });

  it('has the language that is being learnt spelled, wherever its column stands', () => {
    for (const headings of ['English\tSpanish', 'Español\tEnglish']) {
      const { answer } = mappingOf(setOf(`${headings}\na\tb\nc\td`), 'game', SPELLING);
      expect(answer.map(({ lang }) => lang)).to.eql(['es']);
    }
  });

  it('shows each problem at its row, and the game gets only the rows and columns that it can use', () => {
    expect(problems(TWO_SIDES)).to.eql([
      undefined,
      ['Same as row 1.'],
      ['Hint is empty.'],
      ['A word is too long for a phone.'],
    ]);
    expect(problems(SPELLING)).to.eql([
      undefined,
      ['Over 6 letters to spell.'],
      undefined,
      ['No picture.', 'No letters to spell.'],
    ]);
    const played = setForGame(set, 'game', SPELLING).set;
    expect(played.items.map(({ fields }) => fields.answer[0].text)).to.eql(['perro', 'gato']);
    expect(JSON.stringify(played)).not.to.include('private');
  });
});

describe('edits', () => {
  const start = setOf('a - b\nc - d\ne - f\ng - h');
  const editOf = (set, [kind, one, other]) => {
    const [row, column] = [
      set.items[one % set.items.length],
      set.columns[other % set.columns.length],
    ];
    return [
      {
        kind: 'cell',
        item: row?.id ?? 'none',
        column: column?.id ?? 'none',
        value: one % 3 ? { text: `${one}` } : null,
      },
      {
        kind: 'add-items',
        items: [{ id: `r${set.items.length}x${one}`, cells: {} }],
        before: row?.id,
      },
      {
        kind: 'remove-items',
        ids: set.items.filter((_, at) => (one >> at) & 1).map(({ id }) => id),
      },
      {
        kind: 'column',
        column: one % 2 && column ? { ...column, name: `${one}` } : newColumn('text'),
        before: column?.id,
      },
      { kind: 'remove-column', id: column?.id ?? 'none' },
      { kind: 'about', title: `${one}` },
    ][kind];
  };

  it('are undone exactly, and change nothing more when they are made twice', () => {
    const steps = fc.array(fc.tuple(fc.nat(5), fc.nat(999), fc.nat(9)), { maxLength: 8 });
    const holds = fc.property(steps, (drawn) => {
      const edits = [];
      let set = start;
      for (const step of drawn) {
        edits.push(editOf(set, step));
        set = applyEdits(set, edits.slice(-1));
        expect(applyEdits(set, edits.slice(-1))).to.eql(set);
      }
      expect(applyEdits(set, undoEdits(start, edits))).to.eql(start);
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });

  const [first, second] = start.columns.map(({ id }) => id);
  const write = (item, column, text) => ({ kind: 'cell', item, column, value: { text } });

  it('that are undone spare a row, a column or a cell that another tab has written in since', () => {
    const own = [
      { kind: 'add-items', items: [{ id: 'new', cells: {} }] },
      { kind: 'column', column: { id: 'third', name: '', kind: 'text' } },
      write('new', first, 'dog'),
      write(start.items[0].id, first, 'mine'),
    ];
    const then = applyEdits(start, own);
    const now = applyEdits(then, [
      write('new', second, 'perro'),
      write('new', 'third', 'x'),
      write(start.items[0].id, first, 'theirs'),
    ]);
    const undone = textsOf(applyEdits(now, sparingOthers(undoEdits(start, own), then, now)));
    expect([undone[0], undone[4]]).to.eql([
      ['theirs', 'b', ''],
      ['', 'perro', 'x'],
    ]);
  });

  it('that a closed tab left are finished, unless their cell has been written since', () => {
    const [one, two] = start.items.map(({ id }) => id);
    const left = [write(one, first, 'do'), write(two, first, 'cat'), write(one, first, 'dog')];
    const now = applyEdits(start, [...left.slice(0, 2), write(two, first, 'the cat')]);
    const finished = applyEdits(now, sparingOthers(left, partTouched(start, left), now));
    expect(textsOf(finished).slice(0, 2)).to.eql([
      ['dog', 'b'],
      ['the cat', 'd'],
    ]);
  });
});

it('a file in an old encoding is read in that of the teacher’s language, where it can be', async () => {
  const firstCell = async (bytes, language) => {
    const file = new File([Uint8Array.from(bytes), ',a\n'], 'words.csv');
    return (await readTableFile(file, undefined, language)).grids[0].lines[0].cells[0];
  };
  expect(await firstCell([0xfd, 0xfe, 0xfd, 0x6b], 'tr-TR')).to.equal('ışık');
  expect(await firstCell([0x8c, 0xa2], 'ja')).to.equal('犬');
  expect(await firstCell([0x63, 0x61, 0x66, 0xe9], 'ja')).to.equal('café');
  expect(await firstCell([...new TextEncoder().encode('ñ')], 'tr')).to.equal('ñ');
});
