export const PAGE_SIZE = 20;

export interface Page<Item> {
  items: Item[];
  more: boolean;
}

/** A query reads one item past its page. That tells whether there is more without counting them all. */
export function pageOf<Item>(items: Item[], size = PAGE_SIZE): Page<Item> {
  return { items: items.slice(0, size), more: items.length > size };
}
