import { layOut } from './layout.js';
import { BOLD_OUTLINE, PAGE, runsFromRight, type Mark } from './marks.js';
import type { Scoresheet } from './scoresheet.js';

const STYLE = `
  @page { size: A4; margin: 0 }
  body { margin: 0; font-family: 'DejaVu Sans', Verdana, sans-serif }
  svg { display: block; width: 100%; height: 99vh; break-inside: avoid; stroke-linejoin: round }`;

function add(
  parent: Element,
  tag: string,
  attributes: Record<string, string | number>,
): SVGElement {
  const element = parent.ownerDocument.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  return parent.appendChild(element);
}

function draw(page: Element, mark: Mark): void {
  const fill = mark.colour;
  if (mark.kind === 'polygon') {
    add(page, 'polygon', { fill, points: mark.points.join(' ') });
  } else if (mark.kind === 'box') {
    const { x, y, width, height, radius } = mark;
    add(page, 'rect', { fill, x, y, width, height, rx: radius });
  } else {
    const { x, y, size, room, bold, lang = '' } = mark;
    const fromRight = runsFromRight(mark.text);
    const anchor = ['start', 'middle', 'end'][(fromRight ? 1 - mark.anchor : mark.anchor) * 2];
    const text = add(page, 'text', {
      fill,
      x,
      y,
      lang,
      direction: fromRight ? 'rtl' : 'ltr',
      'font-size': size,
      'text-anchor': anchor,
      'text-rendering': 'geometricPrecision',
    });
    text.textContent = mark.text;
    const fitted = size * Math.min(1, room / (text as SVGTextElement).getComputedTextLength());
    text.setAttribute('font-size', String(fitted));
    if (bold) Object.assign(text.style, { stroke: fill, strokeWidth: fitted * BOLD_OUTLINE });
  }
}

/**
 * Prints the sheet from an empty frame, so that nothing of the page around the game is printed.
 * False in a sandbox, which has no way into such a frame.
 */
export async function printSheet(sheet: Scoresheet, within: ParentNode): Promise<boolean> {
  within.querySelector('iframe')?.remove();
  const frame = document.createElement('iframe');
  // Firefox prints nothing from a frame that is not displayed.
  frame.style.cssText = 'position:fixed;top:0;left:0;width:210mm;height:297mm;visibility:hidden';
  await new Promise((resolve) => {
    frame.onload = resolve;
    within.append(frame);
  });
  const paper = frame.contentDocument;
  if (!paper) {
    frame.remove();
    return false;
  }
  const window = paper.defaultView!;
  // A constructed style sheet passes a content security policy that a style element would not.
  const style = new window.CSSStyleSheet();
  style.replaceSync(STYLE);
  paper.adoptedStyleSheets = [style];
  paper.title = sheet.title;
  paper.documentElement.lang = sheet.language.tag;
  for (const marks of layOut(sheet)) {
    const page = add(paper.body, 'svg', { viewBox: `0 0 ${PAGE.width} ${PAGE.height}` });
    for (const mark of marks) draw(page, mark);
  }
  // The frame stays until the next print: on a phone, the dialog reads it after this call returns.
  window.print();
  return true;
}
