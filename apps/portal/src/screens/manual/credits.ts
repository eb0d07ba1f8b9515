/** What the portal and its games ship of others' work. `from` is the npm package. */
export const CREDITS = [
  { name: 'Noto Emoji', use: 'Pictures', licence: 'Apache-2.0', from: '@iconify-json/noto' },
  { name: 'Nunito', use: 'Type', licence: 'OFL-1.1', from: '@fontsource-variable/nunito' },
  { name: 'DejaVu Sans', use: 'Type in PDFs', licence: 'Bitstream Vera', from: 'dejavu-fonts-ttf' },
  { name: 'Lucide', use: 'Icons', licence: 'ISC', from: 'lucide' },
  { name: 'Lit', use: 'Elements', licence: 'BSD-3-Clause', from: 'lit' },
  { name: 'Comlink', use: 'Workers', licence: 'Apache-2.0', from: 'comlink' },
  { name: 'Dexie', use: 'Storage', licence: 'Apache-2.0', from: 'dexie' },
  { name: 'Valibot', use: 'Checking files', licence: 'MIT', from: 'valibot' },
  { name: 'Papa Parse', use: 'CSV', licence: 'MIT', from: 'papaparse' },
  { name: 'noble-hashes', use: 'Hashes', licence: 'MIT', from: '@noble/hashes' },
  { name: 'jsPDF', use: 'PDFs', licence: 'MIT', from: 'jspdf' },
  { name: 'fflate', use: 'Zip files', licence: 'MIT', from: 'fflate' },
  { name: 'Workbox', use: 'Offline', licence: 'MIT', from: 'workbox-core' },
];
