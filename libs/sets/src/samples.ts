// Three sets that show what the studio can do. They use built-in pictures alone, so each fits in a link.
import { builtInPicture, newPartId, newSetId, type ItemSet, type SetColumn } from '#protocol';
import { phrase, type Phrase, type SetValue, type Translate, type ValueKind } from 'parlour/core';
import { newColumn } from './import/placing.js';

export interface Sample {
  title: Phrase;
  about: Phrase;
  pictures: string[];
  /** Each item's first words. */
  words: string[];
  /** A copy with ids of its own. Its title and headings are translated, and its words are not. */
  make(t: Translate): ItemSet;
}

interface Written extends Pick<Sample, 'title' | 'about'> {
  /** The game that it opens on. */
  game: string;
  lang: string;
  columns: ({ name?: Phrase } & Pick<SetColumn, 'kind' | 'lang' | 'means'>)[];
  /** A line for each item, with `|` between its cells. A picture is its name, and perhaps `=` and its description. */
  rows: string;
  attributes?: Record<string, string>;
}

function valueOf(written: string, kind: ValueKind): SetValue {
  const [icon, text = icon.replaceAll('-', ' ')] = written.split('=');
  return kind === 'text' ? { text: written } : { text, picture: builtInPicture(icon) };
}

function sample({
  title,
  about,
  game,
  lang,
  columns: kinds,
  rows,
  attributes = {},
}: Written): Sample {
  const values = rows
    .split('\n')
    .map((line) => line.split('|').map((cell, at) => valueOf(cell.trim(), kinds[at].kind)));
  const make = (t: Translate): ItemSet => {
    const columns = kinds.map(({ name, ...column }) => ({
      ...newColumn(column.kind, name && t(name)),
      ...column,
    }));
    const items = values.map((row) => ({
      id: newPartId(),
      cells: Object.fromEntries(row.map((value, at) => [columns[at].id, value])),
    }));
    return {
      id: newSetId(),
      title: t(title),
      lang,
      columns,
      items,
      games: { [game]: { fields: {}, attributes } },
    };
  };
  return {
    title,
    about,
    make,
    words: values.map(([first]) => first.text),
    pictures: values.flat().flatMap(({ picture }) => picture ?? []),
  };
}

export const SAMPLES = [
  sample({
    title: phrase('Animals in Spanish'),
    about: phrase('Words and pictures: find the pairs, or spell the word.'),
    game: 'memory',
    lang: 'es',
    columns: [
      { name: phrase('Spanish'), kind: 'text', lang: 'es' },
      { name: phrase('Picture@@column'), kind: 'picture', lang: 'en' },
      { name: phrase('English'), kind: 'text', lang: 'en' },
    ],
    rows: `perro | dog | dog
      gato | cat | cat
      caballo | horse | horse
      vaca | cow | cow
      oveja | ewe=sheep | sheep
      cerdo | pig | pig
      conejo | rabbit | rabbit
      ratón | mouse | mouse
      pájaro | bird | bird
      pez | fish | fish
      tortuga | turtle | turtle
      araña | spider | spider`,
  }),
  sample({
    title: phrase('The seven times table'),
    about: phrase('Sums and answers, all face up: matching, with nothing to remember.'),
    game: 'memory',
    lang: '',
    columns: [
      { name: phrase('Sum@@such as seven times three'), kind: 'text' },
      { name: phrase('Answer@@column'), kind: 'text', means: 'answer' },
    ],
    rows: Array.from({ length: 12 }, (_, at) => `7 × ${at + 1} | ${7 * (at + 1)}`).join('\n'),
    attributes: { 'face-up': '' },
  }),
  sample({
    title: phrase('Kinds of things'),
    about: phrase('Three pictures and a hint for each word to spell.'),
    game: 'four-pics',
    lang: 'en',
    columns: [
      { name: phrase('Answer@@column'), kind: 'text', means: 'answer' },
      { kind: 'picture' },
      { kind: 'picture' },
      { kind: 'picture' },
      { name: phrase('Hint@@column'), kind: 'text', means: 'hint' },
    ],
    rows: `fruit | red-apple | banana | grapes | It grows from a flower
      insects | ant | honeybee | butterfly | They have six legs
      tools | hammer | wrench | screwdriver | They are for building and mending
      birds | owl | duck | eagle | They have feathers
      clothes | t-shirt=T-shirt | jeans | socks | They are worn
      weather | sun | cloud-with-rain | tornado | It is in the forecast
      reptiles | snake | crocodile | turtle | They have scales and lungs
      sports | soccer-ball=football | tennis=tennis racket | basketball | They have rules and winners`,
  }),
];
