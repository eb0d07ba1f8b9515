import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMatch, replay } from 'parlour/core';
import { LETTERS, rules } from './index.js';

/** Each row is a question, its answer, and any wrong answers. */
function start(...rows: string[][]) {
  const items = rows.map((row, at) => {
    const [question, answer, ...wrong] = row.map((text) => ({ text }));
    return { id: `item${at}`, fields: { question: [question], answer: [answer], wrong } };
  });
  return createMatch(rules, { options: { set: { id: 'test', title: 'Test', items } } });
}

/** Gives this answer to every question. The result is each question's choices. */
function alwaysAnswer(match: ReturnType<typeof start>, answer: string) {
  const offered: Record<string, string[]> = {};
  while (!match.status().over) {
    const { question, choices, verdict } = match.view();
    const texts = choices.map(({ text }) => text);
    assert.equal(verdict, null);
    assert.ok(match.play(LETTERS[Math.max(texts.indexOf(answer), 0)]).ok);
    assert.ok(match.play('next').ok);
    offered[question.text] = texts.sort();
  }
  return offered;
}

test('an item’s own wrong answers are offered, or else the other items’ answers', () => {
  const match = start(['dog', 'perro'], ['cat', 'gato', 'pato'], ['hound', 'perro']);
  assert.deepEqual(alwaysAnswer(match, 'perro'), {
    dog: ['gato', 'perro'],
    cat: ['gato', 'pato'],
    hound: ['gato', 'perro'],
  });
});

test('the other answer to a repeated question is not offered as a wrong one', () => {
  const { bank } = alwaysAnswer(
    start(['bank', 'banco'], ['bank', 'orilla'], ['sea', 'mar']),
    'mar',
  );
  assert.equal(bank.length, 2);
});

test('a replay of the record reports each item, and what it was confused with', () => {
  const match = start(['dog', 'perro'], ['cat', 'gato']);
  alwaysAnswer(match, 'perro');
  const { score, report } = replay(rules, match.record()).result();
  assert.equal(score, 1);
  assert.deepEqual(
    report!.items.sort((one, other) => one.item.localeCompare(other.item)),
    [
      { item: 'item0', name: 'dog – perro', right: 1, wrong: 0 },
      { item: 'item1', name: 'cat – gato', right: 0, wrong: 1, confusedWith: ['perro'] },
    ],
  );
});
