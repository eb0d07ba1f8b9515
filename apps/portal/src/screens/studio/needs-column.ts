import type { ContentField } from 'parlour/core';
import { t } from '../../state/language.js';

/** Says that no column can fill one of a game's fields. */
export function needsColumn(game: string, { label, takes }: ContentField): string {
  return t(
    '{kinds, select, text {{game} needs a column of words for “{field}”.} ' +
      'picture {{game} needs a column of pictures for “{field}”.} ' +
      'sound {{game} needs a column of sounds for “{field}”.} ' +
      'picture_text {{game} needs a column of words or pictures for “{field}”.} ' +
      'sound_text {{game} needs a column of words or sounds for “{field}”.} ' +
      'picture_sound {{game} needs a column of pictures or sounds for “{field}”.} ' +
      'other {{game} needs a column for “{field}”.}}',
    { game, field: label, kinds: takes.toSorted().join('_') },
  );
}
