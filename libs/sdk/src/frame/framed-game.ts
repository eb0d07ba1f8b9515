import type { TextValues } from 'parlour/core';
import type { GameBuild } from '../controller/game-build.js';
import type { Action } from './action.js';
import type { OptionsForm } from './options-form.js';
import type { Panel } from './panel.js';
import type { FrameWords } from './words.js';

/** What the frame asks of the game inside it. `GameElement` describes each. */
export interface FramedGame<Options = unknown, View = unknown> {
  readonly build: GameBuild;
  readonly options: Options;
  readonly best: number | undefined;
  readonly still: boolean;
  readonly realTime: boolean;
  readonly undoable: boolean;
  readonly competitive: boolean;
  text(key: keyof FrameWords, values?: TextValues): string;
  action(control: string, run: () => unknown, word?: string): Action;
  say(text: string, problem?: boolean): void;
  seatName(seat: number): string;
  newGame(): unknown;
  undo(): unknown;
  pause(): unknown;
  resume(): unknown;
  seek(moveCount: number): unknown;
  watchReplay(): unknown;
  quitGame(): unknown;
  ratio(view: View): number;
  ratioBeforeDeal(): number;
  tools(): Action[];
  renderScores(view: View): unknown;
  renderBoard(view: View): unknown;
  renderBelow(view: View): unknown;
  renderFields(form: OptionsForm<Options>): unknown;
  renderResult(view: View): unknown;
  dressPanel(panel: Panel): Panel;
}
