import { expect } from '@open-wc/testing';
import { createRandom, type GameRecord, type GameSet, type Mark } from 'parlour/core';
import { Scorm12API } from 'scorm-again/scorm12';
import type { Try } from '../keeper.js';
import { timespan, type ScormApi } from './lms.js';
import { ScormKeeper } from './scorm-keeper.js';

const set: GameSet = {
  id: 'words',
  title: 'Words',
  items: Array.from({ length: 200 }, (_, at) => ({
    id: `i${at}`,
    fields: { word: [{ text: `word ${at}` }] },
  })),
};

function recordOf(length: number, items = set.items): GameRecord {
  const { below } = createRandom('moves');
  let time = 0;
  const moves = Array.from({ length }, (): [number, string] => [
    (time += below(4000)),
    `${'ABCD'[below(4)]}${below(4)}`,
  ]);
  const options = { faceUp: true, set: { ...set, items } };
  return { format: 1, game: 'memory', version: 1, options, seed: 'seed', moves, time, marks: [] };
}

/** A game of four items that ends after these, each with so many wrong tries. */
function tryWith(wrongs: number[], marks: Mark[] = []): Try {
  const items = wrongs.map((wrong, at) => ({
    item: `i${at}`,
    name: `ratón\n犬 ${at}`,
    right: 1,
    wrong,
    confusedWith: ['😀'.repeat(100), 'x', 'é'.repeat(200)].slice(0, 3 * wrong),
  }));
  const record = recordOf(1, set.items.slice(0, 4));
  return { at: Date.now(), marks, record, report: { set: set.id, items } } as Try;
}

/** One launch, over what the platform has from those before it. Any error code fails the test. */
async function launch(
  before: object,
  play: (keeper: ScormKeeper) => unknown,
  { passMark = undefined as number | undefined, launched = set } = {},
): Promise<Record<string, string>> {
  const lms = new Scorm12API({ logLevel: 5 });
  lms.loadFromFlattenedJSON({ ...before });
  const written: Record<string, string> = {};
  const checked = Object.fromEntries(
    (['LMSInitialize', 'LMSFinish', 'LMSCommit', 'LMSGetValue', 'LMSSetValue'] as const).map(
      (call) => [
        call,
        (name: string, value: string) => {
          const answer = lms[call](name, value);
          expect(lms.LMSGetLastError(), `${call} ${name}`).to.equal('0');
          if (call === 'LMSSetValue') written[name] = value;
          return answer;
        },
      ],
    ),
  );
  const keeper = (await ScormKeeper.open(checked as unknown as ScormApi, launched, passMark))!;
  await play(keeper);
  keeper.close();
  return { ...before, ...written };
}

const gradeIn = (data: Record<string, string>): string[] => [
  data['cmi.core.lesson_status'],
  data['cmi.core.score.raw'],
];

describe('a SCORM 1.2 platform', () => {
  it('keeps the best score and status, in one launch and in later ones', async () => {
    const marked = { passMark: 70 };
    const failed = await launch({}, (keeper) => keeper.finish(tryWith([0, 0, 1, 1])), marked);
    expect(gradeIn(failed)).to.eql(['failed', '50']);
    const tries = [tryWith([0, 0, 0, 1]), tryWith([1, 1, 1, 1])];
    const passed = await launch(
      failed,
      (keeper) => tries.map((done) => keeper.finish(done)),
      marked,
    );
    expect(gradeIn(passed)).to.eql(['passed', '75']);
    expect(passed['cmi.interactions.11.result']).to.equal('wrong');
    expect(gradeIn(await launch(passed, () => {}, marked))).to.eql(['passed', '75']);
    expect(gradeIn(await launch(passed, (keeper) => keeper.finish(tries[1]), marked))).to.eql([
      'passed',
      '75',
    ]);
  });

  it('gets a score that is fair', async () => {
    const bare = { ...tryWith([]), report: undefined };
    const cases: [object, Try, (string | undefined)[]][] = [
      [{}, tryWith([0]), ['completed', '25']],
      [{}, bare, ['completed', '100']],
      [{}, tryWith([0, 0, 0, 0], ['autoplay']), ['incomplete', undefined]],
      [{ 'cmi.student_data.mastery_score': '80' }, tryWith([0, 0, 0, 1]), ['failed', '75']],
      [{ 'cmi.core.lesson_mode': 'review' }, tryWith([0, 0, 0, 0]), [undefined, undefined]],
    ];
    for (const [before, done, grade] of cases)
      expect(gradeIn(await launch(before, (keeper) => keeper.finish(done)))).to.eql(grade);
  });

  it('gets each item as an interaction, within the fields’ limits', async () => {
    const data = await launch({}, (keeper) => keeper.finish(tryWith([0, 1])));
    expect(data).to.include({
      'cmi.interactions.0.id': 'raton_0_i0',
      'cmi.interactions.0.student_response': 'ratón 犬 0',
      'cmi.interactions.0.result': 'correct',
      'cmi.interactions.1.result': 'wrong',
    });
    expect(data['cmi.interactions.1.student_response']).to.have.length(255);
    expect(timespan(3_725_059)).to.equal('0001:02:05.05');
  });

  it('gives back an unfinished game, as far as it fitted and only for the same set', async () => {
    const round = { id: 'round', record: recordOf(600, set.items.toReversed()) };
    const left = await launch({}, async (keeper) => {
      await keeper.save(round);
      await keeper.save({ ...round, record: recordOf(5000) });
    });
    expect(left['cmi.suspend_data'].length).to.be.within(1, 4096);
    expect(left['cmi.core.exit']).to.equal('suspend');
    const edited = { ...set, items: set.items.slice(1) };
    await launch(left, (keeper) => expect(keeper.round).to.equal(undefined), { launched: edited });
    const done = await launch(left, (keeper) => {
      expect(keeper.round).to.eql(round);
      keeper.finish(tryWith([0, 0, 0, 0]));
    });
    expect([...gradeIn(done), done['cmi.suspend_data']]).to.eql(['completed', '100', '']);
  });
});
