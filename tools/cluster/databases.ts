import pg from 'pg';

/** The addresses of a PostgreSQL and a Redis. */
export interface Stores {
  postgres: string;
  redis: string;
}

/** Holds a run's `Stores` as JSON. Where it is set, tests start clusters. */
export const CLUSTER_VARIABLE = 'PARLOUR_TEST_CLUSTER';

export const runsStores = (): Stores | undefined =>
  JSON.parse(process.env[CLUSTER_VARIABLE] ?? 'null') ?? undefined;

export async function askPostgres(url: string, text: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Test files run in processes of their own, so PostgreSQL numbers their databases. */
export async function startNumbering({ postgres }: Stores): Promise<void> {
  await askPostgres(postgres, 'create sequence databases');
}

/** A new, empty database in each. */
export async function newDatabases({ postgres, redis }: Stores): Promise<Stores> {
  const [{ number }] = await askPostgres(postgres, `select nextval('databases') as number`);
  await askPostgres(postgres, `create database test_${number}`);
  return { postgres: new URL(`test_${number}`, postgres).href, redis: `${redis}/${number}` };
}
