// `npm run test:cluster` runs the server's tests against two processes behind nginx, on PostgreSQL
// and Redis. `npm run test:cluster -- backup` runs only the files with that in their path.
import { endWith, runTests } from '../test/run-tests.js';
import { testFiles } from '../test/test-files.js';
import { CLUSTER_VARIABLE } from './databases.js';
import { ensurePrograms } from './programs.js';
import { StoreServers } from './store-servers.js';

// A signal would otherwise skip the exit handlers, which stop the servers.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

ensurePrograms();
const servers = new StoreServers();
process.env[CLUSTER_VARIABLE] = JSON.stringify(await servers.start());
const filters = process.argv.slice(2);
const tally = await runTests(testFiles(['libs'], '.server.test.ts', filters), [
  ...testFiles(['tools/e2e/server'], '.e2e.ts', filters),
  ...testFiles(['tools/e2e/server'], '.cluster.ts', filters),
]);
await servers.stop();
endWith(tally);
