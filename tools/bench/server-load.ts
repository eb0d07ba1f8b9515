import { Agent, request } from 'node:http';
import { randomSeed, type GameRecord } from 'parlour/core';

export const CONNECTIONS = 64;

/** Scores a second that an address accepts. It is not `fetch`, which would cost more than the servers do. */
export async function scoresASecond(
  url: string,
  tokens: string[],
  records: GameRecord[],
  seconds: number,
): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const texts = records.map((record) => JSON.stringify(record));
  let sent = 0;
  const post = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const headers = {
        authorization: `Bearer ${tokens[sent++ % tokens.length]}`,
        'content-type': 'application/json',
      };
      request(`${url}api/v1/scores`, { method: 'POST', agent, headers }, (answer) => {
        if (answer.statusCode === 200) answer.resume().on('end', resolve);
        else reject(new Error(`A score was answered with ${answer.statusCode}.`));
      })
        .on('error', reject)
        .end(`{"id":"${randomSeed()}","game":"memory","record":${texts[sent % texts.length]}}`);
    });
  const start = performance.now();
  await Promise.all(
    Array.from({ length: CONNECTIONS }, async () => {
      while (performance.now() - start < seconds * 1000) await post();
    }),
  );
  agent.destroy();
  return (sent / (performance.now() - start)) * 1000;
}
