import { html } from 'lit';
import { phraseOf, type GivenOptions, type Phrase, type Translate } from 'parlour/core';
import type { GameController } from '../controller/game-controller.js';
import { roundPhaseOf } from '../state/game-state.js';
import { costOfLeaving } from '../state/ranking.js';
import type { FramedGame } from './framed-game.js';
import { OptionsForm } from './options-form.js';
import type { Panel } from './panel.js';

/** Starts a draft of the options, and gives the way to draw its panel and to read what has changed. */
export function optionsPanel<Options, View>(
  game: FramedGame<Options, View>,
  controller: GameController<Options, View>,
  close: () => void,
): { panel(): Panel; changes(): GivenOptions } {
  const specs = game.build.options;
  const t: Translate = (text, values) => controller.language.current.t(text, values);
  let problem: Phrase | undefined;

  function showProblem(found?: Phrase): void {
    problem = found;
    controller.store.redraw();
  }

  /** A field's fault names the field as the form does. */
  function inPlayersWords({ text, values }: Phrase): string {
    const name = values?.name as keyof Options & string;
    return t(text, specs[name] ? { ...values, label: form.label(name) } : values);
  }

  const changes = (): GivenOptions =>
    Object.fromEntries(
      Object.entries(form.draft as GivenOptions).filter(
        ([name, value]) => String(value) !== String((game.options as GivenOptions)[name]),
      ),
    );

  function panel(): Panel {
    const { state } = controller;
    const draft = form.draft as GivenOptions;
    const changed = Object.keys(specs).filter((name) => name in changes());
    const restart =
      changed.some((name) => !specs[name].cosmetic) ||
      ['over', 'quit'].includes(roundPhaseOf(state));
    // A resumed game's options may not be the saved settings, so a new deal takes all that is shown.
    const shown = Object.keys(specs).filter(
      (name) => !specs[name].advanced && !specs[name].cosmetic,
    );
    const picked = restart && !form.rulesFixed ? [...changed, ...shown] : changed;
    const picks = Object.fromEntries(picked.map((name) => [name, draft[name]]));
    const cost = restart && costOfLeaving(state);
    const starts = restart || !state.live!.moveCount;
    const finish = (): void => {
      close();
      // A real-time game is dealt paused, and would ask for Start again.
      if (starts) controller.resume();
    };
    const send = (): Promise<void> =>
      controller
        .inOrder(() => controller.choose(picks, restart))
        .then(finish, (error: Error) => showProblem(phraseOf(error)));
    const sendOnEnter = (event: KeyboardEvent): void => {
      const { key, isComposing, target } = event;
      if (key !== 'Enter' || isComposing || !(target instanceof HTMLInputElement)) return;
      // The same key would go on to press whatever has the focus next.
      event.preventDefault();
      void send();
    };
    return {
      name: 'options',
      title: game.text('options'),
      body: html`<div class="fields" @keydown=${sendOnEnter}>${game.renderFields(form)}</div>`,
      problem: problem ? inPlayersWords(problem) : cost ? game.text(cost) : '',
      actions: [
        { label: game.text(starts ? 'start' : 'done'), run: send },
        { label: game.text('cancel'), run: close },
      ],
    };
  }

  const form = new OptionsForm({
    specs,
    options: game.options,
    strings: controller.state.cosmetic.strings,
    t,
    rulesFixed: !!(controller.layers.given.daily || controller.state.player.fixesRules),
    changed: () => showProblem(),
    panel,
  });
  return { panel, changes };
}
