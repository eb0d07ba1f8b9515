import { numberText } from '../../parts/wording.js';

/** From 0 to 100. */
export const percentText = (percent: number): string =>
  numberText(percent / 100, { style: 'percent' });
