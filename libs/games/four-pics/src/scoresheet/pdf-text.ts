import type { jsPDF } from 'jspdf';
import { BOLD_OUTLINE, runsFromRight, type Text } from './marks.js';

const POINTS_PER_MM = 72 / 25.4;

/** jsPDF sets letters one by one from the left, which suits these scripts and not, say, Arabic. */
const SET_SIMPLY = /^[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Common}\p{sc=Inherited}]+$/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\p{sc=Hebrew}\p{sc=Arabic}]/u;

/** A picture of text is drawn with letters of this many pixels, and this far above and below its baseline. */
const PICTURE = { size: 128, above: 1.3, below: 0.7 };

/** A stretch of text. Its width is in ems. */
interface Run {
  text: string;
  width: number;
  picture?: string;
}

function canSet(pdf: jsPDF, letter: string): boolean {
  const font = pdf.getFont().metadata as { characterToGlyph(code: number): number };
  return (
    SET_SIMPLY.test(letter) &&
    [...letter].every((part) => part.length === 1 && font.characterToGlyph(part.charCodeAt(0)))
  );
}

/** The browser draws what the font lacks, with whatever font the device has for it. */
function pictureOf(text: string, { colour, bold, lang = '' }: Text): Run {
  const canvas = document.createElement('canvas');
  canvas.lang = lang;
  const pen = canvas.getContext('2d')!;
  const font = `${bold ? 'bold ' : ''}${PICTURE.size}px sans-serif`;
  pen.font = font;
  canvas.width = Math.ceil(pen.measureText(text).width) + 2;
  canvas.height = PICTURE.size * (PICTURE.above + PICTURE.below);
  // A new size resets the pen.
  pen.font = font;
  pen.fillStyle = colour;
  pen.direction = runsFromRight(text) ? 'rtl' : 'ltr';
  pen.textAlign = 'left';
  pen.fillText(text, 1, PICTURE.size * PICTURE.above);
  return { text, width: canvas.width / PICTURE.size, picture: canvas.toDataURL() };
}

function runsOf(pdf: jsPDF, mark: Text): Run[] {
  // Words that run from the right would come out in the wrong order if they were drawn apart.
  if (RIGHT_TO_LEFT.test(mark.text)) return [pictureOf(mark.text, mark)];
  const stretches: { text: string; real: boolean }[] = [];
  // With one direction left, the marks that isolate a name have nothing to do.
  const visible = mark.text.replace(/\p{Bidi_C}/gu, '');
  for (const letter of visible.match(/\P{M}(\p{M}|\u200d.)*|\p{M}+/gu) ?? []) {
    const real = canSet(pdf, letter);
    const last = stretches.at(-1);
    if (last?.real === real) last.text += letter;
    else stretches.push({ text: letter, real });
  }
  return stretches.map(({ text, real }) =>
    real
      ? { text, width: pdf.getStringUnitWidth(text, { doKerning: false }) }
      : pictureOf(text, mark),
  );
}

/** Real text where the font has its letters, and a picture where it has not: jsPDF would drop them. */
export function drawText(pdf: jsPDF, mark: Text): void {
  const runs = runsOf(pdf, mark);
  const ems = runs.reduce((sum, { width }) => sum + width, 0);
  const size = Math.min(mark.size, mark.room / ems);
  pdf.setFontSize(size * POINTS_PER_MM).setLineWidth(size * BOLD_OUTLINE);
  pdf.setTextColor(mark.colour).setDrawColor(mark.colour).setLineJoin('round');
  let x = mark.x - ems * size * mark.anchor;
  for (const { text, width, picture } of runs) {
    if (picture) {
      const height = size * (PICTURE.above + PICTURE.below);
      pdf.addImage(picture, 'PNG', x, mark.y - size * PICTURE.above, width * size, height);
    } else {
      pdf.text(text, x, mark.y, { renderingMode: mark.bold ? 'fillThenStroke' : 'fill' });
    }
    x += width * size;
  }
}
