import { html, type TemplateResult } from 'lit';
import {
  ArrowDownToLine,
  ArrowLeftRight,
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  RotateCcw,
  RotateCw,
} from 'lucide';
import { icon, type IconNode, type Wording } from 'parlour/sdk';
import type { Command } from '../../rules/keys.js';
import type { BlocksOptions } from '../../rules/options.js';
import type { Words } from '../words.js';
import type { Controls } from './controls.js';

/** Moving is under the left thumb, and turning under the right. */
const BUTTONS: [Command, IconNode][] = [
  ['left', ChevronLeft],
  ['right', ChevronRight],
  ['down', ChevronDown],
  ['hold', ArrowLeftRight],
  ['ccw', RotateCcw],
  ['cw', RotateCw],
  ['drop', ArrowDownToLine],
];

export function touchButtons(
  controls: Controls,
  { mode, buttons }: BlocksOptions,
  text: Wording<Words>,
): TemplateResult {
  const button = ([command, picture]: [Command, IconNode]): TemplateResult => {
    const holder = `button ${command}`;
    const press = (event: PointerEvent): void => {
      // The focus stays on the board, and the release comes here wherever the pointer goes.
      event.preventDefault();
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      controls.press(command, holder, event.timeStamp);
    };
    // A keyboard or a screen reader clicks with no pointer.
    const click = ({ detail, pointerType }: PointerEvent): unknown =>
      detail || pointerType || controls.play(command);
    return html`<button
      class="pad-${command}"
      aria-label=${text(command)}
      ?disabled=${!controls.inPlay || (command === 'hold' && mode === 'classic')}
      @pointerdown=${press}
      @lostpointercapture=${(event: Event) => controls.release(holder, event.timeStamp)}
      @click=${click}
    >
      ${icon(picture)}
    </button>`;
  };
  return html`<div
    class="pad ${buttons}"
    part="pad"
    dir="ltr"
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${BUTTONS.map(button)}
  </div>`;
}
