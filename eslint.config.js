import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';
import noImportCircle from './tools/lint/no-import-circle.js';

const TESTS = [
  '**/*.test.ts',
  '**/*.e2e.ts',
  '**/*.{slow,cluster}.ts',
  '**/fixtures/**',
  'libs/{testing,conformance}/**',
];

/** Imports point one way: portal → host → store → protocol → core, server → rooms → protocol, and game → sdk → core. */
const MAY_IMPORT = {
  core: [],
  ui: ['core'],
  sdk: ['core', 'ui'],
  game: ['core', 'sdk'],
  protocol: ['core'],
  sheets: ['core', 'protocol'],
  sets: ['core', 'protocol', 'sheets'],
  wrap: ['core', 'protocol'],
  store: ['core', 'protocol', 'sheets'],
  host: ['core', 'ui', 'sdk', 'protocol', 'store'],
  portal: ['core', 'ui', 'protocol', 'sheets', 'sets', 'wrap', 'host', 'store'],
  rooms: ['core', 'protocol'],
  server: ['core', 'protocol', 'rooms'],
  build: ['core', 'protocol'],
  testing: ['core', 'sdk', 'protocol', 'rooms', 'host'],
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
    plugins: { '@nx': nx, parlour: { rules: { 'no-import-circle': noImportCircle } } },
    rules: {
      '@nx/enforce-module-boundaries': boundaries(),
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
      'parlour/no-import-circle': 'error',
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
    // Our games keep to today's SDK, and draw from state.
    files: ['libs/games/*/src/view/**', 'tools/cli/templates/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'requestUpdate', message: 'Keep what changes in a ViewState.' },
        ...['table', 'welcome'].map((property) => ({ property, message: 'It is deprecated.' })),
      ],
      'no-restricted-imports': [
        'error',
        { paths: [{ name: 'parlour/sdk', importNames: ['Link', 'saveFile', 'Welcome'] }] },
      ],
    },
  },
  {
    files: ['**/*.config.ts'],
    rules: { '@nx/enforce-module-boundaries': boundaries('parlour/vite', 'vite/src/index.js$') },
  },
  {
    // Vite loads the plugin's source with no path aliases.
    files: ['tools/vite/**'],
    rules: {
      '@nx/enforce-module-boundaries': boundaries(
        'plugins/content-schema.js$',
        '/(text-id|unit-text).js$',
      ),
    },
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
    rules: { '@nx/enforce-module-boundaries': boundaries('#testing', '#conformance') },
  },
  {
    files: TESTS,
    // Chai asserts by getters, as in `expect(x).to.exist`.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
