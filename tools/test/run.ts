// `npm test` runs every test; `npm test -- memory` only the files with that in their path.
import { endWith, runTests } from './run-tests.js';
import { testFiles } from './test-files.js';

const filters = process.argv.slice(2);
endWith(
  await runTests(
    testFiles(['libs', 'apps'], '.test.ts', filters),
    testFiles(['tools'], '.e2e.ts', filters),
  ),
);
