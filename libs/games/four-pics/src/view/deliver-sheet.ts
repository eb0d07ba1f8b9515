// A script of its own, loaded when a scoresheet is asked for.
import { saveFile } from 'parlour/sdk';
import { printSheet } from '../scoresheet/print.js';
import type { Scoresheet } from '../scoresheet/scoresheet.js';
import type { FourPicsGame } from './four-pics-game.js';

export async function download(sheet: Scoresheet, game: FourPicsGame): Promise<void> {
  const { makePdf } = await game.script<typeof import('../scoresheet/pdf.js')>('pdf.js');
  await saveFile(game, 'four-pics-scoresheet.pdf', makePdf(sheet));
}

/** A sandbox may not print, so there the player gets the file to print. */
export async function print(sheet: Scoresheet, game: FourPicsGame): Promise<void> {
  if (!(await printSheet(sheet, game.renderRoot))) await download(sheet, game);
}
