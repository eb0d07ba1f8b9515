/** Accents and case count last, and 2B comes before 10A. SQLite and PostgreSQL would each sort otherwise. */
const { compare } = new Intl.Collator('en', { numeric: true });

export const byName = <Named extends { name: string }>(rows: Named[]): Named[] =>
  rows.toSorted((a, b) => compare(a.name, b.name));
