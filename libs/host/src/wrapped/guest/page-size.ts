// How much room a page needs, which no page says.

export type Size = [width: number, height: number];

/** Anything larger is a world that scrolls behind the window. */
const LARGEST_BOX = 2200;
const MOST_MEASURED = 300;
const LONGEST_LABEL = 50;
const MARGIN = 12;
/** A canvas is a panel of the game unless the main one is over this many times its size. */
const PANEL_RATIO = 5;

const areaOf = ({ width, height }: DOMRect): number => width * height;

const isInView = (box: DOMRect): boolean =>
  areaOf(box) > 0 && box.right > 0 && box.bottom > 0 && box.left < innerWidth;

const isShown = (element: Element): boolean =>
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true });

/** The places of the canvases, the largest first. One may lie beyond a small window, in a page that is laid out for a large one. */
function canvases(): DOMRect[] {
  return [...document.querySelectorAll('canvas')]
    .slice(0, MOST_MEASURED)
    .map((canvas) => [canvas, canvas.getBoundingClientRect()] as const)
    .filter(
      ([canvas, box]) =>
        isInView(box) ||
        (areaOf(box) > 0 && box.left > 0 && box.right < LARGEST_BOX && isShown(canvas)),
    )
    .map(([, box]) => box)
    .sort((a, b) => areaOf(b) - areaOf(a));
}

export const mainCanvas = (): DOMRect | undefined => canvases()[0];

/** The window in which nothing is cut off or scrolls. */
export function neededSize(): Size {
  const { documentElement: root, body } = document;
  const clips = (axis: 'overflowX' | 'overflowY'): boolean =>
    [root, body].some((element) => /hidden|clip/.test(getComputedStyle(element)[axis]));
  const scrollbar = innerWidth - root.clientWidth;
  let width = clips('overflowX') ? 0 : root.scrollWidth + scrollbar;
  let height = clips('overflowY') ? 0 : root.scrollHeight;
  // What is centred sticks out on both sides, and no scrolling reaches the first.
  const holdsMiddle = (box: DOMRect): boolean =>
    box.left <= innerWidth / 2 && box.right >= innerWidth / 2;
  const boxes = [...body.querySelectorAll(':scope > *, :scope > * > *')]
    .slice(0, MOST_MEASURED)
    .filter(isShown)
    .map((element) => element.getBoundingClientRect())
    .filter(
      (box) => isInView(box) && holdsMiddle(box) && (box.top < innerHeight || !clips('overflowY')),
    );
  // A small canvas may be a sprite on its way in.
  const panels = canvases().filter((box, _, [main]) => areaOf(box) * PANEL_RATIO >= areaOf(main));
  for (const box of [...panels, ...boxes]) {
    if (box.width > LARGEST_BOX || box.height > LARGEST_BOX) continue;
    width = Math.max(width, box.width, box.right + scrollX);
    height = Math.max(height, box.height, box.bottom + scrollY);
  }
  return [width, height];
}

function isProse(element: Element): boolean {
  const paragraph = element.closest('p, li, blockquote');
  return !!element.closest('footer, hr') || (paragraph?.textContent.length ?? 0) > LONGEST_LABEL;
}

/** Where the page has nothing left but prose, or else its end. */
export function playEnd(): number {
  const boxesOf = (selector: string, prose: boolean): DOMRect[] =>
    [...document.body.querySelectorAll(selector)]
      .slice(-MOST_MEASURED)
      .filter((element) => isProse(element) === prose)
      .map((element) => element.getBoundingClientRect())
      .filter((box) => areaOf(box) > 0);
  const last = Math.max(...boxesOf(':not(:has(*)), canvas', false).map(({ bottom }) => bottom));
  const below = boxesOf('p, li, blockquote, footer', true).filter(({ top }) => top >= last);
  return Math.min(neededSize()[1], ...below.map(({ top }) => top + scrollY));
}

/** The room that the page's texts, pictures and controls take up. None for a page with too many to measure. */
export function usedSize(): Size | undefined {
  const boxes: DOMRect[] = [];
  const range = document.createRange();
  const nodes = document.createTreeWalker(
    document.body,
    NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
  );
  for (let node; (node = nodes.nextNode());) {
    if (boxes.length > MOST_MEASURED) return undefined;
    if (node instanceof Element && !node.matches('canvas, img, svg, video, button, input, select'))
      continue;
    range.selectNode(node);
    boxes.push(range.getBoundingClientRect());
  }
  const shown = boxes.filter(isInView);
  const span = (from: 'left' | 'top', to: 'right' | 'bottom'): number =>
    Math.max(...shown.map((box) => box[to])) -
    Math.min(...shown.map((box) => box[from])) +
    2 * MARGIN;
  return shown.length ? [span('left', 'right'), span('top', 'bottom')] : undefined;
}
