import { toBase64, valuesIn, type Progress } from '#protocol';
import type { GameSet, Language } from 'parlour/core';
import { drawCards } from './cards.js';
import { drawMatchingSheet } from './matching-sheet.js';
import { Pages, type Pair } from './pages.js';
import { printedPicture, type PrintedPicture } from './pictures.js';

export interface PaperOrder {
  kind: 'cards' | 'sheet';
  size: 'a4' | 'letter';
  /** As `setForGame(set, 'paper', PAPER)` gives it. */
  set: GameSet;
  /** Of the headings and instructions. Its direction is the page's. */
  language: Language;
  /** DejaVu Sans, as TrueType. */
  font: Blob;
  readMedia(name: string): Promise<Blob>;
}

export async function writePaper(
  { kind, size, set, language, font, readMedia }: PaperOrder,
  progress?: Progress,
): Promise<Blob> {
  const { jsPDF } = await import('jspdf');
  const pdf = new jsPDF({ unit: 'mm', format: size, compress: true, putOnlyUsedFonts: true });
  pdf.addFileToVFS('DejaVuSans.ttf', toBase64(new Uint8Array(await font.arrayBuffer())));
  pdf.addFont('DejaVuSans.ttf', 'DejaVuSans', 'normal');
  pdf.setFont('DejaVuSans').setProperties({ title: set.title, creator: 'Parlour' });

  const names = new Set(valuesIn(set).flatMap(({ picture }) => picture ?? []));
  const pictures = new Map<string, PrintedPicture | undefined>();
  for (const name of names) {
    pictures.set(name, await printedPicture(await readMedia(name)));
    progress?.(pictures.size / names.size / 2);
  }
  const pairs = set.items.map(({ fields }): Pair => [fields.first[0], fields.second[0]]);
  const draw = kind === 'cards' ? drawCards : drawMatchingSheet;
  const soFar = names.size ? 0.5 : 0;
  await draw(new Pages(pdf, set, language, pictures), pairs, (done) =>
    progress?.(soFar + done * (1 - soFar)),
  );
  return pdf.output('blob');
}
