// What the layout draws with, and both the PDF and the printer understand. Lengths are millimetres.

export const PAGE = { width: 210, height: 297 };

export interface Box {
  kind: 'box';
  x: number;
  y: number;
  width: number;
  height: number;
  radius: number;
  colour: string;
}

export interface Polygon {
  kind: 'polygon';
  points: [x: number, y: number][];
  colour: string;
}

export interface Text {
  kind: 'text';
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  /** The part of the text's width that lies left of `x`: 0.5 centres it. */
  anchor: 0 | 0.5 | 1;
  /** A longer text is set smaller, to fit. */
  room: number;
  bold: boolean;
  colour: string;
  /** Chooses among a device's fonts: Japanese and Chinese draw the same characters differently. */
  lang?: string;
}

export type Mark = Box | Polygon | Text;

/** Bold is the regular font with an outline of this part of its size, which saves loading a second font. */
export const BOLD_OUTLINE = 0.04;

/** Whether a text's first letter is of a script that runs from the right. */
export const runsFromRight = (text: string): boolean =>
  /^\P{L}*(?=\p{L})[\u0590-\u08ff]/u.test(text.replace(/\u2068.*?\u2069/g, ''));

/** A mark in its place on a page that is read from the right. */
export function mirrored(mark: Mark): Mark {
  if (mark.kind === 'polygon')
    return { ...mark, points: mark.points.map(([x, y]) => [PAGE.width - x, y]) };
  if (mark.kind === 'box') return { ...mark, x: PAGE.width - mark.x - mark.width };
  return { ...mark, x: PAGE.width - mark.x, anchor: (1 - mark.anchor) as Text['anchor'] };
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  colour: string,
): Box {
  return { kind: 'box', x, y, width, height, radius, colour };
}

export function star(x: number, y: number, radius: number, colour: string): Polygon {
  const points = Array.from({ length: 10 }, (_, corner): [number, number] => {
    const reach = corner % 2 ? radius / 2 : radius;
    const angle = (corner * Math.PI) / 5;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return { kind: 'polygon', points, colour };
}

export function text(
  content: string | number,
  x: number,
  y: number,
  style: Pick<Text, 'size' | 'room' | 'colour'> & Partial<Text>,
): Text {
  const oneLine = String(content)
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return { kind: 'text', text: oneLine, x, y, anchor: 0, bold: false, ...style };
}
