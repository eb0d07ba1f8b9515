import { expect } from '@open-wc/testing';
import { Language, phrase, textId, unitText } from 'parlour/core';
import {
  classProgress,
  countedTries,
  itemResults,
  itemsCsv,
  pupilResults,
  triesCsv,
} from './index.js';

const row = (id, en, es) => ({ id, cells: { en: { text: en }, es: { text: es } } });
const set = {
  id: 'pets',
  title: 'Pets',
  lang: '',
  columns: ['en', 'es'].map((id) => ({ id, name: id, kind: 'text' })),
  items: [row('dog', 'dog', 'perro'), row('cat', 'cat', 'gato'), row('fish', '=fish', 'pez')],
  games: {},
};
const text = { label: 'Text', takes: ['text'] };
const contents = new Map([
  ['pairs', { fields: { front: text, back: text } }],
  ['spell', { fields: { word: text } }],
]);

/** Each item is its id, its name, its wrong tries and what was given in its place. */
const tryOf = (player, items, more = {}) => ({
  ...{ userId: player, player, game: 'pairs', board: 'b', order: 'low', score: 9 },
  ...{ ranked: true, checked: true, marks: [], ...more },
  report: {
    items: items.map(([item, name, wrong, ...confusedWith]) => ({
      item,
      name,
      right: 1,
      wrong,
      confusedWith,
    })),
  },
});

describe('a set’s report', () => {
  const tries = [
    tryOf(
      'Bo',
      [
        ['dog', 'dog – perro', 3, 'pez', 'gato', 'pez'],
        ['cat', 'cat – gata', 1],
      ],
      { time: 5 },
    ),
    tryOf('Ada', [
      ['dog', 'perro – dog', 1, 'gato'],
      ['cat', 'cat – gato', 0],
      ['owl', 'owl', 0],
    ]),
    tryOf(
      'Cy',
      [
        ['dog', 'dog', 1],
        ['fish', '=fish', 1],
      ],
      { game: 'spell' },
    ),
    tryOf('Di', [['dog', 'dog – perro', 0]]),
    tryOf('Bo', [['dog', 'dog – perro', 0]], { score: 2, ranked: false, time: 2 }),
  ];
  const brief = ({ name, since = '', missedBy, outcomes }) =>
    `${name} ${missedBy}/${outcomes.size} ${since}`.trim();

  it('puts first what most pupils missed, across games, and keeps an edited item apart', () => {
    const items = itemResults(set, contents, tries);
    expect(items.map(brief)).to.deep.equal([
      'dog – perro 3/4',
      'cat – gata 1/1 edited',
      '=fish 1/1',
      'cat – gato 0/1',
      'owl 0/1 removed',
    ]);
    expect(items[0].confusions).to.deep.equal([
      { text: 'gato', pupils: 2 },
      { text: 'pez', pupils: 1 },
    ]);
    const dog = (counted) =>
      itemResults(set, contents, countedTries(tries, counted)).find(({ id }) => id === 'dog');
    expect([dog('first').missedBy, dog('latest').missedBy]).to.deep.equal([3, 2]);
  });

  it('gives each pupil’s ranked best and whole time, and who has not played', () => {
    const [ada, bo] = pupilResults(tries);
    expect([ada.name, ada.time, bo.time, bo.bests[0].score]).to.eql(['Ada', undefined, 7, 9]);
    const doneBy = (...done) => ({
      classId: 'c',
      className: '4B',
      pupils: ['Eve', 'Bo', 'Ada'].map((id) => ({
        id,
        name: id,
        doneAt: done.includes(id) ? 1 : undefined,
      })),
    });
    expect(classProgress([doneBy('Bo', 'Ada'), doneBy('Bo')])).to.deep.equal([
      { id: 'c', name: '4B', pupils: 3, waitingFor: ['Ada', 'Eve'] },
    ]);
  });

  it('keeps an item whole that only gained words, and leaves out a try that had help', () => {
    const more = [
      tryOf('Ada', [['dog', 'perro', 1]]),
      tryOf('Bo', [['dog', 'dog – perro', 0]]),
      tryOf('Cy', [['dog', 'perro', 0]], { marks: ['hint'] }),
    ];
    expect(itemResults(set, contents, more).map(brief)).to.deep.equal(['perro 1/2']);
  });

  it('writes each try in the teacher’s language, with its board and unit in the game’s words', async () => {
    const spanish = (texts) =>
      new Language('es', (id) => Object.entries(texts).find(([text]) => textId(text) === id)?.[1]);
    const language = spanish({ 'Easy: small': 'Fácil', [unitText('moves')]: '{score} jugadas' });
    const labelPhrase = {
      text: '{set}: {board}',
      values: { set: 'Pets', board: phrase('Easy: small') },
    };
    const one = tryOf('Ada', [], { at: 0, unit: 'moves', label: 'Pets: Easy: small', labelPhrase });
    const { t } = spanish({ Pupil: 'Alumno', yes: 'sí' });
    const [header, line] = (
      await triesCsv([one], () => ({ title: 'Pares', language }), t).text()
    ).split('\r\n');
    expect(header).to.match(/^Alumno,/);
    expect(line).to.equal('Ada,1970-01-01 00:00:00,Pares,Fácil,9,jugadas,,,sí,0,');
  });

  it('writes a CSV in which a set’s words stay text', async () => {
    const csv = await itemsCsv(itemResults(set, contents, tries), pupilResults(tries)).text();
    expect(csv.split('\r\n').slice(0, 4)).to.deep.equal([
      'Item,Since,Asked,Missed by,Missed (%),Confused with,Ada,Bo,Cy,Di',
      'dog – perro,,4,3,75,"gato (2), pez (1)",1,3,1,0',
      'cat – gata,edited,1,1,100,,,1,,',
      "'=fish,,1,1,100,,,,1,",
    ]);
  });
});
