import type { jsPDF } from 'jspdf';
import type { GameSet, SetValue } from 'parlour/core';
import { Lettering, type Box, type Style } from './lettering.js';
import type { PrintedPicture } from './pictures.js';

export type Pair = [SetValue, SetValue];

export const GREY = '#666666';
/** Within what any printer reaches. */
const MARGIN = 14;
const HEADING = 13;

/** A PDF's pages, each with the set's title over its body. Lengths are in millimetres. */
export class Pages {
  readonly lettering: Lettering;
  readonly body: Box;
  readonly #title: string;
  readonly #pictures: Map<string, PrintedPicture | undefined>;
  #begun = false;

  constructor(
    readonly pdf: jsPDF,
    { title, lang }: GameSet,
    pictures: Map<string, PrintedPicture | undefined>,
  ) {
    const { width, height } = pdf.internal.pageSize;
    this.lettering = new Lettering(pdf, lang);
    this.body = {
      x: MARGIN,
      y: MARGIN + HEADING,
      width: width - 2 * MARGIN,
      height: height - 2 * MARGIN - HEADING,
    };
    this.#title = title;
    this.#pictures = pictures;
  }

  /** Begins a page. The browser gets a turn first, since a large set has hundreds. */
  async add(label: string): Promise<void> {
    await new Blob().text();
    if (this.#begun) this.pdf.addPage();
    this.#begun = true;
    const line = { x: MARGIN, y: MARGIN - 2, width: this.body.width, height: HEADING - 1 };
    this.lettering.write(this.#title, { ...line, width: line.width - 50 }, { size: 6.5 });
    this.lettering.write(label, line, { size: 3.6, align: 1, colour: GREY });
  }

  /** A picture as large as fits, or else words. A sound stands as its description. */
  draw({ text, picture, sound }: SetValue, box: Box, style: Style): void {
    const printed = picture && this.#pictures.get(picture);
    if (!printed) return this.lettering.write(text || (sound ? '♪' : '?'), box, style);
    const width = Math.min(box.width, box.height * printed.ratio);
    const height = width / printed.ratio;
    const x = box.x + (box.width - width) * (style.align ?? 0);
    this.pdf.addImage(
      printed.jpeg,
      'JPEG',
      x,
      box.y + (box.height - height) / 2,
      width,
      height,
      picture,
    );
  }
}

export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

export const inGroupsOf = <Item>(size: number, items: Item[]): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
