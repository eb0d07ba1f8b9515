import { html, type TemplateResult } from 'lit';
import type { Language } from 'parlour/core';
import { formatScore, type Wording } from 'parlour/sdk';
import { bindingsOf, isPadCode, type Command } from '../rules/keys.js';
import { UNITS } from '../rules/modes.js';
import type { BlocksOptions, Mode } from '../rules/options.js';
import type { KeyNames } from './key-names.js';
import type { Words } from './words.js';

const TAUGHT: Command[] = ['left', 'right', 'cw', 'drop', 'hold'];

export interface StartScreen {
  options: BlocksOptions;
  /** The daily game has one mode, and a best of its own. */
  daily: boolean;
  bestOf(mode: Mode): number | undefined;
  choose(mode: Mode): unknown;
  text: Wording<Words>;
  language: Language;
  keyNames: KeyNames;
}

/** What a new game waits behind: the modes, each with the player's best, and the main keys. */
export function startScreen({
  options,
  daily,
  bestOf,
  choose,
  text,
  language,
  keyNames,
}: StartScreen): TemplateResult {
  const modes = daily ? [options.mode] : (Object.keys(UNITS) as Mode[]);
  const bindings = bindingsOf(options.keys);

  const modeButton = (mode: Mode): TemplateResult => {
    const score = bestOf(mode);
    const best = score !== undefined && formatScore({ score, unit: UNITS[mode] }, language);
    return html`<button
      class="mode"
      part="mode"
      aria-pressed=${mode === options.mode}
      @click=${() => mode === options.mode || choose(mode)}
    >
      <b>${text(mode)}</b> <span>${text(`about-${mode}`)}</span>
      ${best ? html`<small>${text('mode-best', { score: best })}</small>` : ''}
    </button>`;
  };
  const lesson = (command: Command): unknown => {
    const code = bindings[command].find((each) => !isPadCode(each));
    return code && (command !== 'hold' || options.mode !== 'classic')
      ? html`<span><kbd translate="no">${keyNames.of(code)}</kbd> ${text(command)}</span>`
      : '';
  };

  return html`<div class="modes">${modes.map(modeButton)}</div>
    <p class="lessons">${TAUGHT.map(lesson)}</p>`;
}
