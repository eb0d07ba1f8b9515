import type { Plugin } from '#host';
import { isPlayable, mappingOf, setForGame, type ItemSet, type SetGame } from '#protocol';
import { isBlank, nameOfColumn, problemsOf } from '#sets';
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

/** Why a game leaves rows out, by the first of them. */
function causeOf(set: ItemSet, game: string, content: Content): string {
  const mapping = mappingOf(set, game, content);
  for (const [name, { label, takes, least = 1 }] of Object.entries(content.fields))
    if (least && !mapping[name].length)
      return `The table has no ${takes.join(' or ')} column for “${label}”.`;
  const problems = problemsOf(set, game, content);
  const causes = set.items.map(({ id }) => problems.get(id)?.find(({ leavesOut }) => leavesOut));
  const first = causes.findIndex(Boolean);
  if (first < 0) return '';
  const { text } = causes[first]!;
  const others = causes.filter((cause) => cause?.text === text).length - 1;
  return `Row ${first + 1}${others ? ` and ${others} more` : ''}: ${text}.`;
}

/** A teacher who has added photos expects to see them. */
function unusedMedia(set: ItemSet, game: string, content: Content): string {
  const used = Object.values(mappingOf(set, game, content)).flat();
  const unused = set.columns.find(
    (column) =>
      column.kind !== 'text' &&
      !used.includes(column) &&
      set.items.some(({ cells }) => cells[column.id]),
  );
  return unused ? `It leaves out the column “${nameOfColumn(set, unused)}”.` : '';
}

export function fitOf(set: ItemSet, plugin: Plugin): GameFit {
  const { id, title } = plugin.manifest;
  const content = plugin.manifest.content!;
  const played = setForGame(set, id, content);
  const playable = isPlayable(played, content);
  const { length } = played.set.items;
  const all = set.items.filter((row) => !isBlank(row)).length;
  const summary = playable
    ? `${title} plays ${length < all ? `${length} of the ${count(all, 'item')}` : count(length, 'item')}.`
    : `${title} needs ${count(content.least ?? 1, 'item')}, and can use ${length || 'none'} of this set’s.`;
  return {
    plugin,
    played,
    playable,
    verdict: [summary, causeOf(set, id, content), unusedMedia(set, id, content)]
      .filter(Boolean)
      .join(' '),
  };
}
