import { listen } from '../server/serve.js';

/** A loopback port that the system picks, for a program that cannot ask for one itself. */
export async function freePort(): Promise<number> {
  const { url, close } = await listen(() => {});
  await close();
  return Number(new URL(url).port);
}
