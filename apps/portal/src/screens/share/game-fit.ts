import type { Plugin } from '#host';
import { isPlayable, mappingOf, setForGame, titleOf, type ItemSet, type SetGame } from '#protocol';
import { isBlank, nameOfColumn, problemsOf } from '#sets';
import type { Content } from 'parlour/core';
import { t } from '../../state/language.js';
import { contentOf } from '../sets/game-content.js';
import { needsColumn } from '../studio/needs-column.js';

/** How well a game takes a set. */
export interface GameFit {
  plugin: Plugin;
  played: SetGame;
  playable: boolean;
  /** In a sentence or two: what it plays, and why it leaves out the rest. */
  verdict: string;
}

/** Why a game leaves rows out, by the first of them. */
function causeOf(set: ItemSet, plugin: Plugin): string {
  const { id: game, title, content: shown } = plugin.manifest;
  const content = contentOf(plugin);
  const mapping = mappingOf(set, game, content);
  for (const [name, field] of Object.entries(shown!.fields))
    if (field.least !== 0 && !mapping[name].length) return needsColumn(title, field);
  const problems = problemsOf(set, game, content, t);
  const causes = set.items.map(({ id }) => problems.get(id)?.find(({ leavesOut }) => leavesOut));
  const first = causes.findIndex(Boolean);
  if (first < 0) return '';
  const { text } = causes[first]!;
  const others = causes.filter((cause) => cause?.text === text).length - 1;
  return t(
    others
      ? 'Row {row} and {others, plural, one {# more} other {# more}}: {problem}'
      : 'Row {row}: {problem}',
    { row: first + 1, others, problem: text },
  );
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
  return unused
    ? t('It leaves out the column “{column}”.', { column: nameOfColumn(set, unused, t) })
    : '';
}

export function fitOf(set: ItemSet, plugin: Plugin): GameFit {
  const { id, title } = plugin.manifest;
  const content = contentOf(plugin);
  const played = setForGame({ ...set, title: titleOf(set, t) }, id, content);
  const playable = isPlayable(played, content);
  const { length } = played.set.items;
  const all = set.items.filter((row) => !isBlank(row)).length;
  const counts = { game: title, count: length, all, least: content.least ?? 1 };
  const summary = !playable
    ? t(
        '{game} needs {least, plural, one {# item} other {# items}}, and can use {count, plural, =0 {none} one {#} other {#}} of this set’s.',
        counts,
      )
    : length < all
      ? t(
          '{game} plays {count, number} of the {all, plural, one {# item} other {# items}}.',
          counts,
        )
      : t('{game} plays {count, plural, one {# item} other {# items}}.', counts);
  return {
    plugin,
    played,
    playable,
    verdict: [summary, causeOf(set, plugin), unusedMedia(set, id, content)]
      .filter(Boolean)
      .join(' '),
  };
}
