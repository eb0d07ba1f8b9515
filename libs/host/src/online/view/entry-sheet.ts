// What stands in a room's place while the player is not in it.
import { html, type TemplateResult } from 'lit';
import type { Problem } from '../client-state.js';
import { lastName, rememberName } from '../guest-memory.js';
import { entryForm, messageSheet } from './entry-form.js';
import { button } from './parts.js';

/** Asking again would get the same answer. */
const FINAL = ['removed', 'not-online', 'no-game', 'bad-option'];

export interface Entry {
  /** What the player is about to do. */
  step: 'type-code' | 'make' | 'join';
  waiting: boolean;
  problem?: Problem;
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

function codeForm({ code = '', problem, joinTyped, cancel }: Entry): TemplateResult {
  return entryForm({
    title: 'Join a game',
    field: 'code',
    value: code,
    hint: 'Six letters, from whoever made the room.',
    problem: problem?.message,
    submit: joinTyped,
    cancel,
  });
}

function nameForm({ step, atSite, problem, proceed, signIn, cancel }: Entry): TemplateResult {
  return entryForm({
    title: step === 'make' ? 'Play online' : 'Join the game',
    field: 'name',
    value: lastName(),
    hint: `The other players see it.${atSite ? ' If you race alone, so does this site’s leaderboard.' : ''}`,
    problem: problem?.code === 'nickname' ? problem.message : '',
    submit: (name) => (rememberName(name), proceed(name)),
    signIn,
    cancel,
  });
}

function wayOn({ signIn, proceed, findAnother }: Entry, { code }: Problem): unknown {
  if (FINAL.includes(code)) return '';
  if (code === 'accounts-only') return signIn && button('Sign in', signIn, 'primary');
  if (code === 'quick-over') return button('Find another player', findAnother, 'primary');
  return button(code === 'elsewhere' ? 'Play here' : 'Try again', () => proceed(), 'primary');
}

export function entrySheet(entry: Entry): TemplateResult {
  const { step, waiting, problem, cancel } = entry;
  if (step === 'type-code' || problem?.code === 'no-room' || problem?.code === 'too-many-codes')
    return codeForm(entry);
  if (waiting)
    return html`<div class="sheet narrow">
      <h2 tabindex="-1">Connecting…</h2>
      <div class="searching" aria-hidden="true"><i></i><i></i><i></i></div>
    </div>`;
  if (!problem || problem.code === 'needs-name' || problem.code === 'nickname')
    return nameForm(entry);
  return messageSheet(
    problem.code === 'elsewhere' ? 'Playing elsewhere' : 'Play online',
    problem.message,
    [wayOn(entry, problem), button('Close', cancel)],
  );
}
