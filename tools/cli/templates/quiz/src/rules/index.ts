import {
  labelled,
  phrase,
  refusalsFrom,
  setOption,
  shuffled,
  type Draw,
  type GameSet,
  type ItemReport,
  type Rules,
  type SetValue,
} from 'parlour/core';
import { BUILT_IN, dealChoices, type Field, type Item } from './questions.js';

export const LETTERS = ['A', 'B', 'C', 'D'];

export type Options = { choices: number; set: GameSet<Field> | null };

export interface State {
  items: Item[];
  mostChoices: number;
  /** The index of the question on show, its choices, and the one that was picked. */
  at: number;
  choices: SetValue[];
  picked: number | null;
  reports: ItemReport[];
  over: boolean;
}

export interface View {
  number: number;
  total: number;
  question: SetValue;
  choices: SetValue[];
  /** `null` until a choice is picked, so that the view does not hold the answer. */
  verdict: { picked: number; right: number } | null;
  score: number;
}

const refuse = refusalsFrom({ 'no-such-move': 'Pick an answer by its letter, and then go on.' });

const rightOf = ({ items, at, choices }: State): number =>
  choices.indexOf(items[at].fields.answer[0]);

const scoreOf = ({ reports }: State): number => reports.filter(({ right }) => right).length;

const movesOf = ({ picked, choices }: State): string[] =>
  picked === null ? LETTERS.slice(0, choices.length) : ['next'];

function ask(state: Omit<State, 'at' | 'choices' | 'picked'>, at: number, random: Draw): State {
  const { items, mostChoices } = state;
  const choices = dealChoices(items[at], items, mostChoices, random);
  return { ...state, at, choices, picked: null };
}

function pick(state: State, picked: number): State {
  const item = state.items[state.at].id;
  const { text } = state.choices[picked];
  const report =
    picked === rightOf(state)
      ? { item, right: 1, wrong: 0 }
      : { item, right: 0, wrong: 1, confusedWith: text ? [text] : [] };
  return { ...state, picked, reports: [...state.reports, report] };
}

export const rules: Rules<Options, State, View> = {
  id: 'quiz',
  version: 1,
  options: {
    choices: { kind: 'integer', label: 'Answers to choose from', default: 4, min: 2, max: 4 },
    set: setOption,
  },
  conflict: ({ set }) =>
    set?.items.some(({ fields }) => !fields.question?.length || !fields.answer?.length)
      ? 'set: each item needs a "question" and an "answer".'
      : undefined,
  setup({ set, choices }, { random }) {
    const items = shuffled(set?.items ?? BUILT_IN, random);
    return ask({ items, mostChoices: choices, reports: [], over: false }, 0, random);
  },
  legalMoves: movesOf,
  play(state, move, { random }) {
    if (!movesOf(state).includes(move)) return refuse('no-such-move');
    if (move !== 'next') return pick(state, LETTERS.indexOf(move));
    return state.items[state.at + 1] ? ask(state, state.at + 1, random) : { ...state, over: true };
  },
  view: (state) => ({
    number: state.at + 1,
    total: state.items.length,
    question: state.items[state.at].fields.question[0],
    choices: state.choices,
    verdict: state.picked === null ? null : { picked: state.picked, right: rightOf(state) },
    score: scoreOf(state),
  }),
  status: (state) => ({ over: state.over, turn: state.over ? null : 0, scores: [scoreOf(state)] }),
  result: (state, { choices }) => ({
    board: `${state.items.length}-by-${choices}`,
    ...labelled(
      phrase('{questions, plural, one {# question} other {# questions}}, {choices} choices', {
        questions: state.items.length,
        choices,
      }),
    ),
    order: 'high',
    unit: 'points',
    score: scoreOf(state),
    rankable: true,
  }),
  report: ({ reports }) => reports,
};
