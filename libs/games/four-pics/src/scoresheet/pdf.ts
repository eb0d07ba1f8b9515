// A script of its own: the PDF library and its font are many times the size of the game.
import font from 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf?inline';
import { jsPDF } from 'jspdf';
import { layOut } from './layout.js';
import type { Mark } from './marks.js';
import { drawText } from './pdf-text.js';
import type { Scoresheet } from './scoresheet.js';

function draw(pdf: jsPDF, mark: Mark): void {
  if (mark.kind === 'text') return drawText(pdf, mark);
  pdf.setFillColor(mark.colour);
  if (mark.kind === 'box') {
    pdf.roundedRect(mark.x, mark.y, mark.width, mark.height, mark.radius, mark.radius, 'F');
  } else {
    pdf.path(mark.points.map((point, index) => ({ op: index ? 'l' : 'm', c: point }))).fill();
  }
}

export function makePdf(sheet: Scoresheet): Blob {
  const pdf = new jsPDF({ unit: 'mm', format: 'a4', compress: true, putOnlyUsedFonts: true });
  pdf.addFileToVFS('DejaVuSans.ttf', font.slice(font.indexOf(',') + 1));
  pdf.addFont('DejaVuSans.ttf', 'DejaVuSans', 'normal');
  pdf.setFont('DejaVuSans').setProperties({ title: sheet.title, creator: 'Parlour' });
  // jsPDF passes over a tag that it does not know, and knows none with a script.
  pdf.setLanguage(sheet.language.tag.split('-')[0] as Parameters<jsPDF['setLanguage']>[0]);
  layOut(sheet).forEach((marks, page) => {
    if (page) pdf.addPage();
    for (const mark of marks) draw(pdf, mark);
  });
  return pdf.output('blob');
}
