import { html, type TemplateResult } from 'lit';
import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide';
import type { GameElement } from '../element/game-element.js';
import { toolButton } from './action.js';

const TOP_SPEED = 8;

/** Play, pause, step, speed and a scrubber. */
export function replayBar(game: GameElement): TemplateResult {
  const { playback, session } = game.table;
  const { playing, speed, moveCount } = playback;
  const total = session.record!.moves.length;
  const show = (count: number): Promise<void> => {
    playback.pause();
    return playback.seek(count);
  };
  const redrawAfter = (change: () => unknown) => (): void => {
    change();
    game.requestUpdate();
  };
  return html`<div class="replay" part="replay" role="group" aria-label=${game.text('replay')}>
    ${toolButton({
      label: game.text(playing ? 'pause' : 'play'),
      icon: playing ? Pause : Play,
      run: redrawAfter(() => (playing ? playback.pause() : playback.play())),
    })}
    ${toolButton({ label: game.text('back'), icon: ChevronLeft, run: () => show(moveCount - 1) })}
    <input
      type="range"
      aria-label=${game.text('position')}
      max=${total}
      .value=${String(moveCount)}
      @input=${(event: Event) => show((event.target as HTMLInputElement).valueAsNumber)}
    />
    ${toolButton({ label: game.text('forward'), icon: ChevronRight, run: () => show(moveCount + 1) })}
    <button
      class="tool"
      aria-label="${game.text('speed')} ${speed}×"
      @click=${redrawAfter(() => (playback.speed = speed < TOP_SPEED ? speed * 2 : 0.5))}
    >
      ${speed}×
    </button>
    ${toolButton({ label: game.text('close'), icon: X, run: () => game.seek(Infinity) })}
  </div>`;
}
