// A bare route that stores what is posted, on a file that is as durable as the server's.
import fastify from 'fastify';
import Database from 'libsql';

const file = new Database(process.argv[2]);
file.exec(`pragma journal_mode = wal; pragma synchronous = full;
  create table scores (id text primary key, body text not null)`);
const insert = file.prepare('insert into scores values (?, ?)');

const app = fastify();
app.post<{ Body: { id: string } }>('/api/v1/scores', async ({ body }) => {
  insert.run(body.id, JSON.stringify(body));
  return { id: body.id };
});
process.send!(`${await app.listen({ host: '127.0.0.1', port: 0 })}/`);
