/** Whether the game acted on a key, or the browser did for one of the game's fields or buttons. */
function isUsed(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey } = event;
  const target = event.composedPath()[0] as Element;
  if (event.defaultPrevented) return true;
  if (ctrlKey || metaKey || key === 'Tab' || key === 'Escape') return false;
  return target.matches(key === ' ' || key === 'Enter' ? 'input,button' : 'input');
}

/** Keeps the keys that a game uses from the page around it, which may turn its chapters on them. */
export function keepUsedKeys(element: HTMLElement): void {
  const down = new Set<string>();
  const stopIfUsed = (event: KeyboardEvent): void => {
    if (!isUsed(event)) return;
    down.add(event.code);
    event.stopPropagation();
  };
  const listenLast = (): void => {
    element.removeEventListener('keydown', stopIfUsed);
    element.addEventListener('keydown', stopIfUsed);
  };
  // The game's own listeners on its element must have had their turn.
  element.addEventListener('keydown', listenLast, true);
  element.addEventListener('keyup', (event) => down.delete(event.code) && event.stopPropagation());
}
