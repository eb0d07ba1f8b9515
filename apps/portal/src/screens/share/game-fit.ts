import type { Plugin } from '#host';
import {
  isPlayable,
  mappingOf,
  setForGame,
  unfit,
  valuesOf,
  type ItemSet,
  type SetGame,
} from '#protocol';
import type { Content } from 'parlour/core';
import { count } from '../../parts/wording.js';

/** How well a game takes a set. */
export interface GameFit {
  plugin: Plugin;
  played: SetGame;
  playable: boolean;
  /** In a sentence or two: what it plays, and why it leaves out the rest. */
  verdict: string;
}

/** Why the first item that is left out is so. */
function causeOf(set: ItemSet, played: SetGame, content: Content): string {
  const taken = new Set(played.set.items.map(({ id }) => id));
  const row = set.items.find(({ id, cells }) => !taken.has(id) && Object.keys(cells).length);
  if (!row) return '';
  const mapping = mappingOf(set, played.game, content);
  const where = `Row ${set.items.indexOf(row) + 1}`;
  for (const [name, field] of Object.entries(content.fields)) {
    const { label, takes, spelled } = field;
    const fault = unfit(field, valuesOf(row, mapping[name]));
    if (fault && !mapping[name].length)
      return `The table has no ${takes.join(' or ')} column for “${label}”.`;
    if (fault === 'empty') return `${where} lacks “${label}”.`;
    if (fault === 'no-letters') return `${where} has no letters to spell in “${label}”.`;
    if (fault) return `${where} has over ${spelled} letters in “${label}”.`;
  }
  return '';
}

export function fitOf(set: ItemSet, plugin: Plugin): GameFit {
  const { id, title } = plugin.manifest;
  const content = plugin.manifest.content!;
  const played = setForGame(set, id, content);
  const playable = isPlayable(played, content);
  const { length } = played.set.items;
  const all = set.items.filter(({ cells }) => Object.keys(cells).length).length;
  const summary = playable
    ? `${title} plays ${length < all ? `${length} of the ${count(all, 'item')}` : count(length, 'item')}.`
    : `${title} needs ${count(content.least ?? 1, 'item')}, and can use ${length || 'none'} of this set’s.`;
  return {
    plugin,
    played,
    playable,
    verdict: `${summary} ${causeOf(set, played, content)}`.trim(),
  };
}
