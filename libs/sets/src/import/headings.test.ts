import { applyEdits, checkSet, mappingOf, setForGame } from '#protocol';
import { expect } from '@open-wc/testing';
import { wordsIn } from '../report/word-languages.js';
import { readGameData } from './game-data.js';
import { languageOf } from './headings.js';
import { appendTable, emptySet, newColumn, renamed } from './placing.js';
import { pastedGrid } from './separators.js';
import { readTable } from './table.js';

const field = (label) => ({ label, takes: ['text'] });
const CARDS = { fields: { front: field('Front'), back: field('Back') } };
const QUIZ = { fields: { answer: field('Answer'), hint: field('Hint') } };

const setOfTable = (table, set = emptySet()) => checkSet(applyEdits(set, appendTable(set, table)));
const setOf = (text, own?) => setOfTable(readTable(pastedGrid(text), undefined, own));
const placesIn = (set, content) =>
  Object.values(mappingOf(set, 'game', content)).map(([column]) => set.columns.indexOf(column));

describe('a table’s headings', () => {
  it('are known in each language, and lead a game’s fields to their columns', () => {
    for (const headings of [
      'Pista|Respuesta|Reverso|Cara del anverso|Imagen 1',
      'Indice|Réponse|Verso|Recto|Illustration',
      'Hinweis|Lösung|Rückseite|Vorderseite|Bild',
      'Dica|Resposta|Verso|Frente|Imagem',
      'Підказка|Відповідь|Зворотний бік|Лицьова сторона|Зображення',
      'İPUCU|YANIT|Arka yüz|Ön yüz|Görsel',
      'التلميح|الاجابة|الوجه الخلفي|الوجه الأمامي|الصورة',
      'संकेत|उत्तर|पीछे|सामने|फोटो',
      'ヒント|答え|裏|表|画像1',
      '提示|答案|背面|正面|图片2',
    ]) {
      const set = setOf(`${headings}\nv|w|x|y|z`.replaceAll('|', '\t'));
      expect([...placesIn(set, QUIZ), ...placesIn(set, CARDS)], headings).to.eql([1, 0, 3, 2]);
      expect(set.columns[4].means, headings).to.equal('picture');
      expect(set.items, headings).to.have.length(1);
    }
  });

  it('name a language in any of those', () => {
    const names = ['Іспанська', 'İspanyolca', 'الإسبانية', 'स्पेनिश', 'スペイン語', '西班牙语'];
    expect(names.map(languageOf)).to.eql(names.map(() => 'es'));
  });

  it('give the set the language that is not the teacher’s', () => {
    const langs = ['es-MX', 'en'].map((own) => setOf('Inglés\tEspañol\na\tb', own).lang);
    expect(langs).to.eql(['en', 'es']);
  });

  it('that are made for a pack keep their fields, whatever they are translated as', () => {
    const pack = JSON.stringify({ puzzles: [{ answer: 'a', hint: 'h', pictures: [] }] });
    const set = setOfTable(readGameData(pack, (text) => `x${String(text).length}`).table);
    const turned = { ...set, columns: set.columns.toReversed() };
    expect(set.columns[0].name).to.match(/^x/);
    expect(placesIn(turned, QUIZ)).to.eql([1, 0]);
  });
});

describe('a column’s language', () => {
  const set = setOf('English\tSpanish\ndog\tperro', 'en');

  it('reaches a game where it is not the set’s, and the report', () => {
    expect(setForGame(set, 'game', CARDS).set.items[0].fields).to.eql({
      front: [{ text: 'dog', lang: 'en' }],
      back: [{ text: 'perro' }],
    });
    expect(wordsIn(set)('dog – perro').map(({ lang }) => lang)).to.eql(['en', 'es']);
  });

  it('that was chosen outlasts a new heading, unless that names another', () => {
    const chosen = { ...newColumn('text', 'Word'), lang: 'fr' };
    expect([renamed(chosen, 'Words').lang, renamed(chosen, 'German').lang]).to.eql(['fr', 'de']);
    expect(renamed(set.columns[1], 'Spanis').lang).to.equal(undefined);
  });
});
