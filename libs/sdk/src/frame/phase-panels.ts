// The panel that each phase calls for.
import { formatScore } from '#ui';
import { html } from 'lit';
import { phraseOf, winnerOf } from 'parlour/core';
import type { GameController } from '../controller/game-controller.js';
import type { Snapshot } from '../match/match-client.js';
import { isPractice } from '../state/ranking.js';
import type { Action } from './action.js';
import type { FramedGame } from './framed-game.js';
import type { Panel } from './panel.js';

export interface PanelCommands {
  showOptions(): void;
  askingToLeave(action: Action): Action;
}

/** What is said under a result. Whether it ranks and is a best comes from what the host kept. */
function notesOf(game: FramedGame, { state, language }: GameController): unknown[] {
  const { outcome, live } = state;
  const { result } = live!;
  const { best } = game;
  const unranked = game.competitive && outcome && !outcome.ranked && !result.unfinished;
  return [
    isPractice(state) ? game.text('frame-practice') : unranked && game.text('frame-unranked'),
    outcome?.newBest
      ? game.text('new-best')
      : best !== undefined &&
        best !== result.score &&
        game.text('best', {
          score: formatScore({ score: best, unit: result.unit }, language.current),
        }),
  ].map((note) => (note ? html`<p>${note}</p>` : ''));
}

/** One person, alone or against a bot, knows whose score is shown. More need to be told who won. */
function resultTitle(game: FramedGame, { status, opponent }: Snapshot): string {
  if (status.scores.length < (opponent ? 3 : 2)) return game.text('over');
  const winner = winnerOf(status);
  return winner === null
    ? game.text('frame-seats-draw')
    : game.text('frame-seat-wins', { name: game.seatName(winner) });
}

export function phasePanel(
  game: FramedGame,
  controller: GameController,
  commands: PanelCommands,
): Panel | undefined {
  const { phase, live, error, back } = controller.state;
  const again = game.action('new', () => game.newGame(), 'again');
  const options = game.action('options', () => commands.showOptions());
  const quit = commands.askingToLeave(game.action('quit', () => game.quitGame()));
  const resume = { label: game.text('resume'), run: () => game.resume() };

  switch (phase) {
    case 'failed': {
      const started = back !== 'loading';
      const actions = started
        ? [{ ...resume, run: () => controller.recover() }, commands.askingToLeave(again)]
        : [{ label: game.text('frame-retry'), run: again.run }];
      const badAttribute = error.code === 'bad-option';
      // A bad attribute is for the page's owner to mend, who needs its name.
      const cause = badAttribute ? error.message : controller.language.current.t(phraseOf(error));
      return {
        name: 'fault',
        title: game.text(started && !badAttribute ? 'frame-stopped' : 'fault'),
        body: html`<p role="alert" dir="auto">${cause}</p>`,
        actions: badAttribute ? [] : actions,
      };
    }
    case 'elsewhere': {
      const takeOver = (): void => controller.later(() => controller.loader.resumeSaved());
      return {
        name: phase,
        title: game.text('frame-elsewhere'),
        actions: [{ label: game.text('frame-take-over'), run: takeOver }],
      };
    }
    case 'hand-over': {
      const name = game.seatName(live!.handOver!);
      return game.dressPanel({
        name: phase,
        title: game.text('frame-hand-over', { name }),
        actions: [{ ...resume, label: game.text('frame-handed-over', { name }) }],
      });
    }
    case 'paused':
      return game.dressPanel({ name: phase, title: game.text(phase), actions: [resume, quit] });
    case 'quit':
      return game.dressPanel({
        name: 'goodbye',
        title: game.text('goodbye'),
        actions: [again, options],
      });
    case 'over':
      if (live!.stopped) return;
      return game.dressPanel({
        name: 'result',
        title: resultTitle(game, live!),
        body: [game.renderResult(live!.view), notesOf(game, controller)],
        actions: [again, options, game.action('replay', () => game.watchReplay()), quit],
      });
  }
}
