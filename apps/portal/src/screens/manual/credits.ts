import type { Translate } from 'parlour/core';

/** What the portal and its games ship of others' work. `from` is the npm package. */
export const creditsIn = (t: Translate): Record<'name' | 'use' | 'licence' | 'from', string>[] => [
  { name: 'Noto Emoji', use: t('Pictures'), licence: 'Apache-2.0', from: '@iconify-json/noto' },
  { name: 'Nunito', use: t('Type@@font'), licence: 'OFL-1.1', from: '@fontsource-variable/nunito' },
  {
    name: 'DejaVu Sans',
    use: t('Type in PDFs@@font'),
    licence: 'Bitstream Vera',
    from: 'dejavu-fonts-ttf',
  },
  { name: 'Lucide', use: t('Icons'), licence: 'ISC', from: 'lucide' },
  { name: 'Lit', use: t('Elements@@of a web page'), licence: 'BSD-3-Clause', from: 'lit' },
  { name: 'Lit Localize', use: t('Languages'), licence: 'BSD-3-Clause', from: '@lit/localize' },
  { name: 'Comlink', use: t('Workers@@web workers'), licence: 'Apache-2.0', from: 'comlink' },
  { name: 'Dexie', use: t('Storage'), licence: 'Apache-2.0', from: 'dexie' },
  { name: 'Valibot', use: t('Checking files'), licence: 'MIT', from: 'valibot' },
  { name: 'Papa Parse', use: 'CSV', licence: 'MIT', from: 'papaparse' },
  { name: 'numfmt', use: t('Workbooks’ numbers'), licence: 'MIT', from: 'numfmt' },
  { name: 'image-meta', use: t('Pictures’ formats'), licence: 'MIT', from: 'image-meta' },
  { name: 'Emojibase', use: t('Pictures’ names'), licence: 'MIT', from: 'emojibase-data' },
  { name: 'noble-hashes', use: t('Hashes@@cryptographic'), licence: 'MIT', from: '@noble/hashes' },
  { name: 'noble-ciphers', use: t('Encryption'), licence: 'MIT', from: '@noble/ciphers' },
  { name: 'jsPDF', use: t('PDFs'), licence: 'MIT', from: 'jspdf' },
  { name: 'fflate', use: t('Zip files'), licence: 'MIT', from: 'fflate' },
  { name: 'Colyseus', use: t('Online play'), licence: 'MIT', from: 'colyseus.js' },
  { name: 'msgpackr', use: t('Part of Colyseus'), licence: 'MIT', from: '@colyseus/msgpackr' },
  { name: 'uqr', use: t('QR codes'), licence: 'MIT', from: 'uqr' },
  {
    name: 'ES Module Lexer',
    use: t('Wrapped games@@installed from a zip'),
    licence: 'MIT',
    from: 'es-module-lexer',
  },
  { name: 'mrmime', use: t('Wrapped games@@installed from a zip'), licence: 'MIT', from: 'mrmime' },
  { name: 'Workbox', use: t('Offline'), licence: 'MIT', from: 'workbox-core' },
];

/** For the build, which needs no words. */
export const CREDITS = creditsIn(() => '');
