// Text in a PDF. Lengths are in millimetres.
import type { jsPDF } from 'jspdf';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Style {
  /** The most. Text shrinks until it fits its box. */
  size: number;
  /** 0 sets lines at the left, 0.5 in the middle and 1 at the right. */
  align?: number;
  colour?: string;
  /** It decides the forms of Chinese and Japanese letters. */
  lang?: string;
}

const POINTS_PER_MM = 72 / 25.4;
const LINE_HEIGHT = 1.3;
/** From the top of a line to its baseline, in ems. */
const BASELINE = 0.98;
/** Under this size, a long word is broken before the text shrinks further. */
const SMALL = 3.2;
/** A picture of text has letters of this many pixels, and this many ems of room around it. */
const [PIXELS, OVERHANG] = [80, 0.15];

/** jsPDF sets letters one by one from the left, which suits only these scripts. */
const SIMPLE_SCRIPTS = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Common}]*$/u;
const BEGINS_AT_RIGHT = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;

/** What a line may be broken between: words with their punctuation, or else letters. */
function piecesOf(text: string, granularity: 'word' | 'grapheme'): string[] {
  const pieces: string[] = [];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity }).segment(
    text,
  )) {
    const last = pieces.at(-1);
    const opens = /^[\p{Ps}\p{Pi}¿¡"']+$/u;
    const joins =
      isWordLike === false ? /\S$/.test(last ?? '') || segment === ' ' : opens.test(last ?? '');
    if (last && joins) pieces[pieces.length - 1] += segment;
    else pieces.push(segment);
  }
  return pieces;
}

function wrap(pieces: string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    if (lines.length && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

/** The text's lines at the largest size, up to `size`, at which they fit the box. */
function fit(
  text: string,
  box: Box,
  size: number,
  emsOf: (line: string) => number,
): [string[], number] {
  const words = piecesOf(text, 'word');
  for (; ; size *= 0.92) {
    const fits = (line: string): boolean => emsOf(line.trim()) * size <= box.width;
    if (size > SMALL && !words.every(fits)) continue;
    const lines = wrap(
      words.flatMap((word) => (fits(word) ? word : piecesOf(word, 'grapheme'))),
      fits,
    );
    if (lines.length * size * LINE_HEIGHT <= box.height) return [lines, size];
  }
}

/** Sets real text where the font can. Any other is drawn by the browser, since jsPDF would drop or reverse it. */
export class Lettering {
  readonly #pdf: jsPDF;
  readonly #pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;

  constructor(pdf: jsPDF) {
    this.#pdf = pdf;
  }

  /** Wraps a text, and centres it in the box's height. Gives its width. */
  write(
    given: string,
    box: Box,
    { size, align = 0, colour = '#000000', lang = '' }: Style,
  ): number {
    const text = given.normalize().replace(/\s+/g, ' ').trim();
    const style = { size, align, colour, lang };
    return this.#canSet(text) ? this.#set(text, box, style) : this.#draw(text, box, style);
  }

  #canSet(text: string): boolean {
    const font = this.#pdf.getFont().metadata as { characterToGlyph(code: number): number };
    const isInFont = (letter: string): unknown =>
      letter.length === 1 && font.characterToGlyph(letter.charCodeAt(0));
    return SIMPLE_SCRIPTS.test(text) && [...text].every(isInFont);
  }

  #set(text: string, box: Box, { size: most, align, colour }: Required<Style>): number {
    const emsOf = (line: string): number =>
      this.#pdf.getStringUnitWidth(line, { doKerning: false });
    const [lines, size] = fit(text, box, most, emsOf);
    const top = box.y + (box.height - lines.length * size * LINE_HEIGHT) / 2;
    this.#pdf.setFontSize(size * POINTS_PER_MM).setTextColor(colour);
    lines.forEach((line, at) => {
      const x = box.x + (box.width - emsOf(line) * size) * align;
      this.#pdf.text(line, x, top + (at * LINE_HEIGHT + BASELINE) * size);
    });
    return Math.max(0, ...lines.map(emsOf)) * size;
  }

  /** As a JPEG on white, which jsPDF takes as it is. It would decode a PNG, many times as slowly. */
  #draw(text: string, box: Box, { size: most, align, colour, lang }: Required<Style>): number {
    const pen = this.#pen;
    // Older browsers go by the canvas, and newer ones by the pen.
    pen.canvas.lang = lang;
    Object.assign(pen, { lang });
    const font = (pen.font = `${PIXELS}px sans-serif`);
    const emsOf = (line: string): number => pen.measureText(line).width / PIXELS;
    const [lines, size] = fit(text, box, most, emsOf);
    const widest = Math.max(...lines.map(emsOf));
    const [width, height] = [widest, lines.length * LINE_HEIGHT].map((ems) => ems + 2 * OVERHANG);
    // A new size resets the pen.
    pen.canvas.width = Math.ceil(width * PIXELS);
    pen.canvas.height = Math.ceil(height * PIXELS);
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    const fromRight = BEGINS_AT_RIGHT.test(text);
    Object.assign(pen, {
      lang,
      font,
      fillStyle: colour,
      direction: fromRight ? 'rtl' : 'ltr',
      textAlign: 'left',
    });
    lines.forEach((line, at) => {
      const x = OVERHANG + (widest - emsOf(line)) * (fromRight && !align ? 1 : align);
      pen.fillText(line, x * PIXELS, (OVERHANG + at * LINE_HEIGHT + BASELINE) * PIXELS);
    });
    const x = box.x + (box.width - widest * size) * align - OVERHANG * size;
    const y = box.y + (box.height - height * size) / 2;
    this.#pdf.addImage(
      pen.canvas.toDataURL('image/jpeg', 0.8),
      'JPEG',
      x,
      y,
      width * size,
      height * size,
    );
    return widest * size;
  }
}
