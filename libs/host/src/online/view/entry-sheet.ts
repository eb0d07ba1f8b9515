// What stands in a room's place while the player is not in it.
import type { Refused } from '#protocol';
import { html, type TemplateResult } from 'lit';
import { phraseOf, type Translate } from 'parlour/core';
import { lastName, rememberName } from '../guest-memory.js';
import { entryForm, messageSheet } from './entry-form.js';
import { button } from './parts.js';

/** Asking again would get the same answer. */
const FINAL = ['removed', 'not-online', 'no-game', 'bad-option'];

export interface Entry {
  t: Translate;
  /** What the player is about to do. */
  step: 'type-code' | 'make' | 'join';
  waiting: boolean;
  problem?: Refused;
  code?: string;
  atSite: boolean;
  /** None for a player who is signed in, or on a site. */
  signIn?(): void;
  /** Makes or joins the room, as a guest of this name or else as before. */
  proceed(name?: string): void;
  joinTyped(typed: string): void;
  findAnother(): void;
  cancel(): void;
}

function codeForm({ t, code = '', problem, joinTyped, cancel }: Entry): TemplateResult {
  return entryForm({
    t,
    title: t('Join a game'),
    field: 'code',
    value: code,
    hint: t('Six letters, from whoever made the room.'),
    problem: problem && t(phraseOf(problem)),
    submit: joinTyped,
    cancel,
  });
}

function nameForm({ t, step, atSite, problem, proceed, signIn, cancel }: Entry): TemplateResult {
  return entryForm({
    t,
    title: t(step === 'make' ? 'Play online' : 'Join the game'),
    field: 'name',
    value: lastName(),
    hint: t(
      atSite
        ? 'The other players see it. If you race alone, so does this site’s leaderboard.@@your name'
        : 'The other players see it.@@your name',
    ),
    problem: problem?.code === 'nickname' ? t(phraseOf(problem)) : '',
    submit: (name) => (rememberName(name), proceed(name)),
    signIn,
    cancel,
  });
}

function wayOn({ t, signIn, proceed, findAnother }: Entry, { code }: Refused): unknown {
  if (FINAL.includes(code)) return '';
  if (code === 'accounts-only') return signIn && button(t('Sign in'), signIn, 'primary');
  if (code === 'quick-over') return button(t('Find another player'), findAnother, 'primary');
  return button(t(code === 'elsewhere' ? 'Play here' : 'Try again'), () => proceed(), 'primary');
}

export function entrySheet(entry: Entry): TemplateResult {
  const { t, step, waiting, problem, cancel } = entry;
  if (step === 'type-code' || problem?.code === 'no-room' || problem?.code === 'too-many-codes')
    return codeForm(entry);
  if (waiting)
    return html`<div class="sheet narrow">
      <h2 tabindex="-1">${t('Connecting…')}</h2>
      <div class="searching" aria-hidden="true"><i></i><i></i><i></i></div>
    </div>`;
  if (!problem || problem.code === 'needs-name' || problem.code === 'nickname')
    return nameForm(entry);
  return messageSheet(
    t(problem.code === 'elsewhere' ? 'Playing elsewhere' : 'Play online'),
    t(phraseOf(problem)),
    [wayOn(entry, problem), button(t('Close'), cancel)],
  );
}
