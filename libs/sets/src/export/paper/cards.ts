import type { Progress } from '#protocol';
import { GREY, inGroupsOf, inset, type Pages, type Pair } from './pages.js';

const [ACROSS, DOWN] = [4, 6];

/** Cards that share their edges, so that one cut parts two of them. A pair lies side by side. */
export async function drawCards(pages: Pages, pairs: Pair[], progress: Progress): Promise<void> {
  const { pdf, body } = pages;
  const { t } = pages.language;
  const [width, height] = [body.width / ACROSS, body.height / DOWN];
  const sheets = inGroupsOf(ACROSS * DOWN, pairs.flat());
  for (const [page, cards] of sheets.entries()) {
    await pages.add(
      sheets.length > 1
        ? t('Cards, {page} of {pages}@@to cut out', { page: page + 1, pages: sheets.length })
        : t('Cards@@to cut out'),
    );
    pdf.setDrawColor(GREY).setLineWidth(0.15);
    cards.forEach((value, at) => {
      const [x, y] = [body.x + (at % ACROSS) * width, body.y + Math.floor(at / ACROSS) * height];
      pdf.rect(pages.place({ x, y, width, height }).x, y, width, height);
      pages.draw(value, inset({ x, y, width, height }, 3.5), { size: 7, align: 0.5 });
    });
    progress((page + 1) / sheets.length);
  }
}
