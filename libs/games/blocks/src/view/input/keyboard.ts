import type { ReactiveElement } from 'lit';
import { commandOf, type Bindings } from '../../rules/keys.js';
import { actsWhileHeld, type Controls } from './controls.js';

/** A key with Control, Alt or Meta is the browser's, unless the player has bound that modifier. */
function isShortcut(event: KeyboardEvent, bindings: Bindings): boolean {
  const codes = Object.values(bindings).flat();
  return ['Control', 'Alt', 'Meta'].some(
    (name) => event.getModifierState(name) && !codes.some((code) => code.startsWith(name)),
  );
}

/** Keys act only while the focus is in the game. A direction that is held beforehand acts from Start on. */
export function listenToKeys(
  element: ReactiveElement,
  controls: Controls,
  bindingsNow: () => Bindings,
): void {
  const keyDown = (event: KeyboardEvent): void => {
    const { code, repeat, timeStamp } = event;
    const bindings = bindingsNow();
    const command = commandOf(bindings, code);
    const activates = code === 'Space' || code === 'Enter';
    // The mode that is chosen has nothing left to do, so its button passes the key on.
    const onButton = (event.composedPath()[0] as Element).matches(
      'button:not(.mode[aria-pressed=true])',
    );
    if (isShortcut(event, bindings) || (activates && onButton)) return;

    if (controls.mode === 'waiting' && (activates || command === 'pause')) {
      if (!repeat) controls.press('pause', code);
    } else if (controls.inPlay && command) {
      // The system's repeat adds nothing, but it does show a key that went down in another window.
      if (!repeat || actsWhileHeld(command)) controls.press(command, `key ${code}`, timeStamp);
    } else if (
      !(controls.mode === 'waiting' ? actsWhileHeld(command) : command && controls.mode === 'over')
    ) {
      // Keys that are meant for the first piece or the last are kept from scrolling the page. Others pass.
      return;
    }
    event.preventDefault();
  };
  // Captured, so that the Escape that closes a panel is not then taken for a pause.
  element.addEventListener('keydown', keyDown, true);

  const noteHeld = (event: KeyboardEvent): void => {
    const bindings = bindingsNow();
    const command = commandOf(bindings, event.code);
    if (!controls.inPlay && actsWhileHeld(command) && !isShortcut(event, bindings))
      controls.press(command!, `key ${event.code}`);
  };
  const releaseKeys = (): void => controls.releaseAll('key');
  let listening: AbortController;
  element.addController({
    // On the window, since a key may go down before the game has the focus, or come up after.
    hostConnected() {
      const { signal } = (listening = new AbortController());
      const options = { signal, capture: true };
      addEventListener('keydown', noteHeld, options);
      addEventListener(
        'keyup',
        ({ code, timeStamp }: KeyboardEvent) => controls.release(`key ${code}`, timeStamp),
        options,
      );
      addEventListener('blur', releaseKeys, { signal });
    },
    hostDisconnected() {
      listening.abort();
      releaseKeys();
    },
  });
}
