import type { jsPDF } from 'jspdf';
import type { GameSet, Language, SetValue } from 'parlour/core';
import { Lettering, type Box, type Style } from './lettering.js';
import type { PrintedPicture } from './pictures.js';

export type Pair = [SetValue, SetValue];

export const GREY = '#666666';
/** Within what any printer reaches. */
const MARGIN = 14;
const HEADING = 13;
/** The width of what stands across from the title. */
const LABEL = 48;

/**
 * A PDF's pages, each with the set's title over its body. Lengths are in millimetres. Places are
 * given as for English, and are mirrored for a language that is written from the right.
 */
export class Pages {
  readonly body: Box;
  readonly #lettering: Lettering;
  readonly #setLanguage?: string;
  readonly #title: string;
  readonly #pictures: Map<string, PrintedPicture | undefined>;
  #begun = false;

  constructor(
    readonly pdf: jsPDF,
    { title, lang }: GameSet,
    readonly language: Language,
    pictures: Map<string, PrintedPicture | undefined>,
  ) {
    const { width, height } = pdf.internal.pageSize;
    this.#lettering = new Lettering(pdf);
    this.#setLanguage = lang;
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
    this.write(this.#title, { ...line, width: line.width - LABEL - 2 }, { size: 6.5 });
    const across = { ...line, x: line.x + line.width - LABEL, width: LABEL };
    this.write(label, across, { size: 3.6, align: 1, colour: GREY });
  }

  /** Where a box lies on the paper. */
  place(box: Box): Box {
    if (this.language.dir === 'ltr') return box;
    return { ...box, x: this.pdf.internal.pageSize.width - box.x - box.width };
  }

  /** Words in the page's language, unless the style names another. Gives their width. */
  write(text: string, box: Box, style: Style): number {
    const { lang = this.language.tag } = style;
    return this.#lettering.write(text, this.place(box), {
      ...style,
      lang,
      align: this.#alignOf(style),
    });
  }

  /** A line along the top of a box. */
  rule(box: Box, colour: string): void {
    const { x, y, width } = this.place(box);
    this.pdf
      .setLineWidth(0.15)
      .setDrawColor(colour)
      .line(x, y, x + width, y);
  }

  /** A picture as large as fits, or else words. A sound stands as its description. */
  draw(
    { text, picture, sound, lang = this.#setLanguage }: SetValue,
    within: Box,
    style: Style,
  ): void {
    const printed = picture && this.#pictures.get(picture);
    if (!printed) return void this.write(text || (sound ? '♪' : '?'), within, { ...style, lang });
    const box = this.place(within);
    const width = Math.min(box.width, box.height * printed.ratio);
    const height = width / printed.ratio;
    const x = box.x + (box.width - width) * this.#alignOf(style);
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

  #alignOf({ align = 0 }: Style): number {
    return this.language.dir === 'ltr' ? align : 1 - align;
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
