/** Accents, Arabic's short vowels, hamza and stretching, and Devanagari's nukta: all are often left out. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u064b-\u065f\u093c]|\u0640/g;

/** A text for comparing: without case, accents or signs, and with one space between words. */
export const folded = (text: string): string =>
  text
    .normalize('NFD')
    .replace(OPTIONAL_MARKS, '')
    .normalize()
    .toLowerCase()
    // In Turkish capitals it is an I.
    .replaceAll('ı', 'i')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
