/** No vowels, so that a code spells nothing, and few letters that look or sound alike. */
export const CODE_LETTERS = 'BCDFGHJKLMPQRSTWXZ';
export const CODE_LENGTH = 6;

/** A code as it was typed or pasted, perhaps in its link. */
export const readRoomCode = (typed: string): string =>
  (/(?:join\/|room=)(\w+)/.exec(typed)?.[1] ?? typed).replace(/[^\p{L}\d]/gu, '').toUpperCase();
