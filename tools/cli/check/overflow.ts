/** In pixels: a shadow, a tilt or a rounded length may reach a little past an edge. */
const TOLERANCE = 6;

const nameOf = ({ localName, classList }: Element): string =>
  `<${localName}${classList.length ? ` class="${classList}"` : ''}>`;

/** Whether the game itself hides, clips or scrolls an element, as a board that is zoomed does. */
function isMeant(element: Element, edge: Element): boolean {
  if (!element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return true;
  for (let box = element.parentElement; box && box !== edge; box = box.parentElement)
    if (getComputedStyle(box).overflow !== 'visible') return true;
  return !!element.closest('.unseen');
}

/** The first part of a game that is out of reach, in words. The SDK's table cuts off what passes its edge. */
export function overflowOf(game: Element): string | undefined {
  const { scrollWidth, clientWidth } = document.documentElement;
  const root = game.shadowRoot;
  const frame = root?.querySelector('.frame');
  const table = root?.querySelector('.frame > .table');
  if (frame && table) {
    const [onTable, inFrame] = [table.getBoundingClientRect(), frame.getBoundingClientRect()];
    for (const element of frame.querySelectorAll('*')) {
      const [edge, room] = table.contains(element) ? [table, onTable] : [frame, inFrame];
      const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
      const past = Math.max(
        room.left - left,
        right - room.right,
        room.top - top,
        bottom - room.bottom,
      );
      if (past > TOLERANCE && width && height && !isMeant(element, edge))
        return `${nameOf(element)} reaches ${Math.round(past)} px past the edge of the ${edge === table ? 'table' : 'frame'}.`;
    }
  }
  if (scrollWidth > clientWidth + TOLERANCE)
    return `The game is ${scrollWidth} px wide, in a space of ${clientWidth} px.`;
}
