import { html, type TemplateResult } from 'lit';
import { ChevronLeft, ChevronRight, Pause, Play, X } from 'lucide';
import type { Replay, ReplayPosition } from '../match/replay.js';
import { toolButton } from './action.js';
import type { FrameWords } from './words.js';

const TOP_SPEED = 8;

/** Play, pause, step, speed and a scrubber. */
export function replayBar(
  { playing, speed, snapshot: { moveCount } }: ReplayPosition,
  replay: Replay,
  text: (key: keyof FrameWords) => string,
  close: () => unknown,
): TemplateResult {
  return html`<div class="replay" part="replay" dir="ltr" role="group" aria-label=${text('replay')}>
    ${toolButton({
      label: text(playing ? 'pause' : 'play'),
      icon: playing ? Pause : Play,
      run: () => (playing ? replay.pause() : replay.play()),
    })}
    ${toolButton({ label: text('back'), icon: ChevronLeft, run: () => replay.seek(moveCount - 1) })}
    <input
      type="range"
      aria-label=${text('position')}
      max=${replay.length}
      .value=${String(moveCount)}
      @input=${(event: Event) => replay.seek((event.target as HTMLInputElement).valueAsNumber)}
    />
    ${toolButton({ label: text('forward'), icon: ChevronRight, run: () => replay.seek(moveCount + 1) })}
    <button
      class="tool"
      aria-label="${text('speed')} ${speed}×"
      @click=${() => replay.setSpeed(speed < TOP_SPEED ? speed * 2 : 0.5)}
    >
      ${speed}×
    </button>
    ${toolButton({ label: text('close'), icon: X, run: close })}
  </div>`;
}
