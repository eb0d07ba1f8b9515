import { guard } from 'lit/directives/guard.js';

/** An icon as the `lucide` package exports it. */
export type IconNode = [tag: string, attributes: Record<string, string | number | undefined>][];

function draw(tag: string, attributes: IconNode[number][1], parts: IconNode = []): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const name in attributes) element.setAttribute(name, String(attributes[name]));
  element.append(...parts.map((part) => draw(...part)));
  return element;
}

const OUTLINE = {
  viewBox: '0 0 24 24',
  fill: 'none',
  stroke: 'currentColor',
  'stroke-width': 2,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
  'aria-hidden': 'true',
};

/** A decorative icon for a template. Whatever holds it needs a name of its own. */
export function icon(parts: IconNode): unknown {
  return guard([parts], () => draw('svg', OUTLINE, parts));
}
