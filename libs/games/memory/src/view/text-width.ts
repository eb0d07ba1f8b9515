// Estimates of how wide a card's text is, in ems, that hold for a broad font.

/** Chinese, Japanese and Korean signs and emoji: each is about two letters wide, and a line may break after it. */
const WIDE = /[\u2e80-\u{1faff}]/gu;
const BROAD = /[\p{Lu}mwжмфшщыю]/gu;
const NARROW = /[fijlrt]/g;

export function textWidth(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return 0.65 * (text.replace(WIDE, 'xx').length + 0.45 * count(BROAD) - 0.35 * count(NARROW));
}

/** The widest part that cannot break. A line may break after a space, a hyphen or a soft hyphen. */
export function wordWidth(text: string): number {
  return Math.max(
    ...text
      .replace(WIDE, 'xx ')
      .replace(/[-\u00ad]/g, '- ')
      .split(' ')
      .map(textWidth),
  );
}
