// The portal on Vite's server, with each game rebuilt, and the page reloaded, when its source changes.
import { readdirSync, watch } from 'node:fs';
import { build, createServer } from 'vite';

const games = readdirSync('libs/games').map((game) => `libs/games/${game}`);
const stale = new Set<string>();
let building: Promise<unknown> = Promise.resolve();

function rebuild(root: string): void {
  if (stale.has(root)) return;
  stale.add(root);
  building = building
    .then(() => stale.delete(root))
    .then(() => build({ root, configFile: 'tools/vite/game.vite.config.ts' }))
    .catch((error: Error) => console.error(error.message));
}

for (const game of games) {
  rebuild(game);
  for (const folder of [game, 'libs/core', 'libs/sdk', 'libs/ui'])
    watch(folder, { recursive: true }, () => rebuild(game));
}
await building;

const server = await createServer({
  configFile: 'apps/portal/vite.config.ts',
  server: { host: '127.0.0.1', port: Number(process.env.PORT || 4200), strictPort: true },
});
await server.listen();
console.log(`Parlour is at ${server.resolvedUrls!.local[0]}`);
