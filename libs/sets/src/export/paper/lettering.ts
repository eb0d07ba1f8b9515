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
}

const POINTS_PER_MM = 72 / 25.4;
const LINE_HEIGHT = 1.3;
/** From the top of a line to its baseline, in ems. */
const BASELINE = 0.98;
/** Under this size, a long word is broken before the text shrinks further. */
const SMALL = 3.2;
/** A picture of text has letters of this many pixels, and this many ems of room over and under its line. */
const [PIXELS, OVERHANG] = [96, 0.15];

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

/** Sets real text where the font can. Any other is drawn by the browser, since jsPDF would drop or reverse it. */
export class Lettering {
  readonly #pdf: jsPDF;
  readonly #pen = document.createElement('canvas').getContext('2d')!;

  /** The set's language decides the forms of Chinese and Japanese letters. */
  constructor(pdf: jsPDF, lang = '') {
    this.#pdf = pdf;
    this.#pen.canvas.lang = lang;
  }

  /** Wraps a text, and centres it in the box's height. */
  write(given: string, box: Box, { size, align = 0, colour = '#000000' }: Style): void {
    const text = given.normalize().replace(/\s+/g, ' ').trim();
    const words = piecesOf(text, 'word');
    let lines: string[];
    for (; ; size *= 0.92) {
      const room = box.width / size;
      const isTooLong = (word: string): boolean => this.#emsOf(word.trim()) > room;
      if (size > SMALL && words.some(isTooLong)) continue;
      lines = this.#wrap(
        words.flatMap((word) => (isTooLong(word) ? piecesOf(word, 'grapheme') : word)),
        room,
      );
      if (lines.length * size * LINE_HEIGHT <= box.height) break;
    }
    const top = box.y + (box.height - lines.length * size * LINE_HEIGHT) / 2;
    const fromRight = BEGINS_AT_RIGHT.test(text);
    lines.forEach((line, at) => {
      const x = box.x + (box.width - this.#emsOf(line) * size) * align;
      const y = top + at * size * LINE_HEIGHT;
      if (!fromRight && this.#canSet(line))
        this.#pdf
          .setFontSize(size * POINTS_PER_MM)
          .setTextColor(colour)
          .text(line, x, y + size * BASELINE);
      else this.#draw(line, x, y, size, colour, fromRight);
    });
  }

  #wrap(pieces: string[], room: number): string[] {
    const lines: string[] = [];
    for (const piece of pieces) {
      if (lines.length && this.#emsOf((lines.at(-1) + piece).trim()) <= room)
        lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    return lines.map((line) => line.trim());
  }

  #canSet(text: string): boolean {
    const font = this.#pdf.getFont().metadata as { characterToGlyph(code: number): number };
    return (
      SIMPLE_SCRIPTS.test(text) &&
      [...text].every(
        (letter) => letter.length === 1 && font.characterToGlyph(letter.charCodeAt(0)),
      )
    );
  }

  #emsOf(text: string): number {
    if (this.#canSet(text)) return this.#pdf.getStringUnitWidth(text, { doKerning: false });
    this.#pen.font = `${PIXELS}px sans-serif`;
    return this.#pen.measureText(text).width / PIXELS;
  }

  #draw(
    line: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    fromRight: boolean,
  ): void {
    const pen = this.#pen;
    const [width, height] = [this.#emsOf(line), LINE_HEIGHT].map((ems) => ems + 2 * OVERHANG);
    // A new size resets the pen.
    Object.assign(pen.canvas, {
      width: Math.ceil(width * PIXELS),
      height: Math.ceil(height * PIXELS),
    });
    Object.assign(pen, {
      font: `${PIXELS}px sans-serif`,
      fillStyle: colour,
      direction: fromRight ? 'rtl' : 'ltr',
      textAlign: 'left',
    });
    pen.fillText(line, OVERHANG * PIXELS, (OVERHANG + BASELINE) * PIXELS);
    const margin = OVERHANG * size;
    this.#pdf.addImage(
      pen.canvas.toDataURL(),
      'PNG',
      x - margin,
      y - margin,
      width * size,
      height * size,
    );
  }
}
