import type { ItemSet } from '../sets/item-set.js';

/** How many items, and how many pictures, a list of sets shows of each. */
const SHOWN = 4;

export interface SetSummary {
  id: string;
  /** Empty where it has none. */
  title: string;
  items: number;
  /** Its first few items in words, and its first few pictures. */
  words: string[];
  pictures: string[];
  changedAt: number;
}

export function summaryOf(set: ItemSet, changedAt: number): SetSummary {
  const rows = set.items
    .map(({ cells }) => set.columns.flatMap(({ id }) => cells[id] ?? []))
    .filter((values) => values.length);
  const words = rows
    .map((values) => [...new Set(values.flatMap(({ text }) => text.trim() || []))])
    .flatMap((texts) => texts.slice(0, 2).join(' – ') || []);
  const pictures = new Set(rows.flat().flatMap(({ picture }) => picture ?? []));
  return {
    id: set.id,
    title: set.title,
    items: rows.length,
    words: words.slice(0, SHOWN),
    pictures: [...pictures].slice(0, SHOWN),
    changedAt,
  };
}
