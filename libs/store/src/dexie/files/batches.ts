import { Dexie, type IndexableType, type Table } from 'dexie';

/** A table's rows in batches, each read from where the last ended, so that none holds up the page. */
export async function eachBatch<Item>(
  table: Table<Item>,
  size: number,
  take: (rows: Item[]) => void,
): Promise<void> {
  const keyOf = (row: Item): IndexableType =>
    Dexie.getByKeyPath(row as object, table.schema.primKey.keyPath!);
  let rows = await table.limit(size).toArray();
  while (rows.length) {
    take(rows);
    rows = await table
      .where(':id')
      .above(keyOf(rows.at(-1)!))
      .limit(size)
      .toArray();
  }
}
