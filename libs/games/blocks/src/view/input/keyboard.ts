import { bindingsOf, COMMANDS, type Bindings } from '../../rules/keys.js';
import type { BlocksGame } from '../blocks-game.js';
import { actsWhileHeld, type Controls } from './controls.js';

/** A key with Control, Alt or Meta is the browser's, unless the player has bound that modifier. */
function isShortcut(event: KeyboardEvent, bindings: Bindings): boolean {
  const codes = Object.values(bindings).flat();
  return ['Control', 'Alt', 'Meta'].some(
    (name) => event.getModifierState(name) && !codes.some((code) => code.startsWith(name)),
  );
}

/** Listens on the element itself, so it gets keys only while the focus is in the game. */
export function listenToKeys(game: BlocksGame, controls: Controls): void {
  const keyDown = (event: KeyboardEvent): void => {
    const { code, repeat, timeStamp } = event;
    const bindings = bindingsOf(game.table.looks.keys ?? null);
    const command = COMMANDS.find((each) => bindings[each].includes(code));
    const activates = code === 'Space' || code === 'Enter';
    const onButton = event.composedPath()[0] instanceof HTMLButtonElement;
    if (isShortcut(event, bindings) || (activates && onButton)) return;

    if (controls.waiting && (activates || command === 'pause')) {
      if (!repeat) void game.resume();
    } else if (controls.inPlay && command) {
      // The system's repeat adds nothing, but it does show a key that was held through a pause.
      if (!repeat || actsWhileHeld(command)) controls.press(command, code, timeStamp);
    } else if (!command || game.panels.current?.name !== 'result') {
      // Keys that were meant for the last piece are kept from scrolling the page. Others pass.
      return;
    }
    event.preventDefault();
  };
  // Captured, so that the Escape that closes a panel is not then taken for a pause.
  game.addEventListener('keydown', keyDown, true);
  game.addEventListener('keyup', ({ code, timeStamp }) => controls.release(code, timeStamp));
}
