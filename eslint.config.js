import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.e2e.ts', '**/*.slow.ts', '**/fixtures/**', 'libs/testing/**'];

/** Imports point one way: portal → host → store → core, and game → sdk → core. */
const MAY_IMPORT = {
  core: [],
  ui: ['core'],
  sdk: ['core', 'ui'],
  game: ['core', 'sdk'],
  store: ['core'],
  host: ['core', 'ui', 'sdk', 'store'],
  portal: ['core', 'ui', 'host', 'store'],
  build: ['core'],
  testing: ['core', 'sdk'],
};

const boundaries = (...alsoAllowed) => [
  'error',
  {
    allow: alsoAllowed,
    depConstraints: Object.entries(MAY_IMPORT).map(([layer, layers]) => ({
      sourceTag: `layer:${layer}`,
      onlyDependOnLibsWithTags: layers.map((other) => `layer:${other}`),
    })),
  },
];

const PURE_GLOBALS = [...Object.keys(globals.builtin), 'structuredClone', 'crypto', 'URL'];

export default typescript.config(
  { ignores: ['dist', '.nx'] },
  js.configs.recommended,
  typescript.configs.recommended,
  lit.configs['flat/recommended'],
  {
    languageOptions: { globals: globals.node },
    plugins: { '@nx': nx },
    rules: {
      '@nx/enforce-module-boundaries': boundaries(),
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      eqeqeq: ['error', 'always', { null: 'ignore' }],
    },
  },
  {
    files: ['**/*.ts'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Rules and bots run in workers and in Node, and must play alike everywhere.
    files: ['libs/core/**', 'libs/games/*/src/{rules,bot}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: ['lit', 'lit/*', 'parlour/sdk', '**/view/*'] },
      ],
      'no-restricted-globals': [
        'error',
        ...Object.keys(globals.browser).filter((name) => !PURE_GLOBALS.includes(name)),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Draw from the seeded generator.' },
        { object: 'Date', property: 'now', message: 'Use game time.' },
      ],
    },
  },
  {
    files: ['**/*.config.ts'],
    rules: { '@nx/enforce-module-boundaries': boundaries('parlour/vite', 'vite/src/index.js$') },
  },
  {
    // Tools reach into any project, as a build or a benchmark must.
    files: ['tools/**'],
    ignores: ['tools/vite/**'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  {
    files: TESTS,
    ignores: ['tools/**'],
    rules: { '@nx/enforce-module-boundaries': boundaries('#testing') },
  },
  {
    files: TESTS,
    // Chai asserts by getters, as in `expect(x).to.exist`.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
