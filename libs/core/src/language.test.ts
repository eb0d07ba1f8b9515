import { expect } from '@open-wc/testing';
import { asParlourError, ParlourError, phraseOf } from './error.js';
import { fillIn } from './fill-in.js';
import { Language, nearestLanguage } from './language.js';
import { labelOf, onLeaderboard } from './leaderboard.js';
import { inEnglish, listed, phrase } from './phrase.js';
import { textId } from './text-id.js';

const speaking = (tag, table) => {
  const byId = new Map(Object.entries(table).map(([text, words]) => [textId(text), words]));
  return new Language(tag, (id) => byId.get(id), tag);
};
const MOVES = '{count, plural, =0 {no moves} one {# move} other {# moves}}';

describe('a text', () => {
  it('takes the plural of its language, with that language’s numbers', () => {
    const { t } = speaking('uk', {
      [MOVES]: '{count, plural, one {# хід} few {# ходи} many {# ходів} other {# ходу}}',
    });
    expect([1, 3, 11, 21, 1.5, 1000].map((count) => t(MOVES, { count }))).to.deep.equal([
      ...['1 хід', '3 ходи', '11 ходів', '21 хід', '1,5 ходу'],
      '1\u00a0000 ходів',
    ]);
    expect([0, 1, 1234].map((count) => fillIn(MOVES, { count }))).to.deep.equal([
      'no moves',
      '1 move',
      '1,234 moves',
    ]);
  });

  it('has cases within cases, and ordinals', () => {
    const text =
      '{who, select, me {I am {place, selectordinal, one {#st} two {#nd} other {#th}}} other {#1 is {who}}}.';
    const { t } = new Language();
    expect(t(text, { who: 'me', place: 22 })).to.equal('I am 22nd.');
    expect(t(text, { who: 'constructor' })).to.equal('#1 is constructor.');
  });

  it('leaves a user’s braces, a stray brace and an unknown gap as they are', () => {
    const name = '{count} {count, plural, other {#}}';
    expect(fillIn(':-{ {name} {other}', { name, count: 2 })).to.equal(`:-{ ${name} {other}`);
    expect(fillIn('{count, plural, other {#', { count: 2 })).to.equal('');
  });

  it('is translated apart for each sense, which English does not show', () => {
    const { t } = speaking('es', { 'Record@@sound': 'Grabar', Record: 'Partida' });
    expect([t('Record@@sound'), t('Record'), t('Record@@best')]).to.deep.equal([
      'Grabar',
      'Partida',
      'Record',
    ]);
  });

  it('stays English where its translation is no text', () => {
    for (const broken of [undefined, '', 7, {}])
      expect(new Language('es', () => broken).t('Undo')).to.equal('Undo');
  });

  it('counts as English does while it is English', () => {
    expect(new Language('ja').t(MOVES, { count: 1 })).to.equal('1 move');
    expect(new Language('uk').t(MOVES, { count: 21 })).to.equal('21 moves');
  });

  it('isolates a name that runs the other way', () => {
    const wins = (language, name) => language.t('{name} wins!', { name });
    expect(wins(new Language(), 'Ann')).to.equal('Ann wins!');
    expect(wins(new Language(), 'ليلى')).to.equal('\u2068ليلى\u2069 wins!');
    expect(wins(new Language('ar'), 'Ann')).to.equal('\u2068Ann\u2069 wins!');
  });
});

describe('a phrase', () => {
  const german = speaking('de', {
    alone: 'allein',
    'Daily game, {date, date}': 'Tagesspiel, {date, date}',
    '{file}: {cause}': '„{file}“: {cause}',
    'It is over {size, number} kB.': 'Größer als {size, number} kB.',
  });

  it('is put into words where it is shown, through JSON and inside another', () => {
    const thrown = new ParlourError(
      'too-large',
      phrase('It is over {size, number} kB.', { size: 5000 }),
    );
    const { name, code, message } = thrown;
    const error = asParlourError(JSON.parse(JSON.stringify({ ...thrown, name, code, message })));
    const told = phrase('{file}: {cause}', { file: 'a.png', cause: phraseOf(error) });
    expect(inEnglish(told)).to.equal('a.png: It is over 5,000 kB.');
    expect(german.t(told)).to.equal('„a.png“: Größer als 5.000 kB.');
  });

  it('stays small and quick whatever a plugin translates it to', () => {
    let deep = phrase('x');
    for (let level = 0; level < 6; level++) deep = phrase('{a}', { a: deep });
    const { t } = speaking('de', { '{a}': `{__proto__}${'{a}'.repeat(98)}` });
    expect(t(deep)).to.have.length(11 + 98 * 2000);
  });

  it('names a leaderboard, whose English label stays as it was', () => {
    const daily = onLeaderboard(
      { label: 'x', labelPhrase: listed(['4×4', phrase('alone')]) },
      '2030-01-31',
    );
    expect(daily.label).to.equal('Daily game, 2030-01-31');
    expect(german.t(labelOf(daily))).to.equal('Tagesspiel, 31.01.2030');
    expect(german.t(listed(['4×4', phrase('alone')]))).to.equal('4×4, allein');
    expect(german.t(labelOf({ label: '4×4, alone' }))).to.equal('4×4, alone');
  });
});

it('the nearest language is the region’s, the script’s, or the language’s own', () => {
  const offered = ['es', 'pt', 'pt-BR', 'zh-Hans'];
  const nearest = {
    'es-MX': 'es',
    ' ES_mx ': 'es',
    'pt-PT': 'pt',
    'pt-br': 'pt-BR',
    pt: 'pt',
    zh: 'zh-Hans',
    'zh-CN': 'zh-Hans',
    'zh-TW': undefined,
    sv: undefined,
    und: undefined,
    '': undefined,
    '{{ lang }}': undefined,
  };
  for (const [tag, near] of Object.entries(nearest))
    expect(nearestLanguage(tag, offered), tag).to.equal(near);
});
