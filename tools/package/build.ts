// Builds what the package's `exports` and `bin` name: modules, their types, and what describes them.
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { describeElements } from './elements-manifest.js';
import { manifestJsonSchema } from './manifest-schema.js';
import { buildModules } from './modules.js';
import { buildTypes } from './types.js';

const games = readdirSync('libs/games');

for (const folder of ['lib', 'types', 'meta'])
  rmSync(`dist/${folder}`, { recursive: true, force: true });
await Promise.all([buildTypes(), buildModules(games)]);
chmodSync('dist/lib/node/cli.js', 0o755);

mkdirSync('dist/meta');
for (const [name, content] of Object.entries({
  'manifest.schema': manifestJsonSchema(),
  'custom-elements': describeElements(),
})) {
  writeFileSync(`dist/meta/${name}.json`, JSON.stringify(content, null, 2));
}
