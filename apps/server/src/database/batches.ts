/** Few enough that no table's rows pass a database's limit on the values in one statement. */
const ROWS_AT_ONCE = 500;

export async function inBatches<Row>(
  rows: Row[],
  work: (batch: Row[]) => Promise<unknown>,
): Promise<void> {
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE)
    await work(rows.slice(at, at + ROWS_AT_ONCE));
}
