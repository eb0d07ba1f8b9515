import { expect } from '@open-wc/testing';
import { strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { readSetFile, writeSetFile } from './set-file.js';

const fixture = new Uint8Array(
  await (await fetch(new URL('./fixtures/set-1.zip', import.meta.url))).arrayBuffer(),
);
const files = unzipSync(fixture);
const [picture] = Object.keys(files).filter((path) => path.startsWith('media/'));
const table = JSON.parse(new TextDecoder().decode(files['set.json']));

const open = (bytes: BlobPart): ReturnType<typeof readSetFile> =>
  readSetFile(new File([bytes], 'words.zip'));
const changed = (changes: Zippable): Uint8Array<ArrayBuffer> => zipSync({ ...files, ...changes });
const withTable = (changes: object): Uint8Array<ArrayBuffer> =>
  changed({ 'set.json': strToU8(JSON.stringify({ ...table, ...changes })) });

/** Writes a number over a field of the first entry in the zip's directory. */
function forged(
  zip: Uint8Array<ArrayBuffer>,
  field: number,
  value: number,
): Uint8Array<ArrayBuffer> {
  const view = new DataView(zip.buffer);
  view.setUint32(view.getUint32(zip.length - 6, true) + field, value, true);
  return zip;
}

describe('a set file', () => {
  it('of format 1 opens, and comes back the same from being written', async () => {
    const opened = await open(fixture);
    expect(opened.set).to.eql(table.set);
    expect([...opened.media]).to.eql([[picture, files[picture]]]);
    const written = await writeSetFile(
      opened.set,
      async (name) => new Blob([opened.media.get(name)!]),
    );
    expect(await open(written)).to.eql(opened);
  });

  it('opens after it was unzipped and zipped again', async () => {
    for (const folder of ['My words/', 'Desktop\\words\\', './']) {
      const moved = Object.entries(files).flatMap(([path, bytes]) => [
        [folder + (folder.includes('\\') ? path.replace('/', '\\') : path), bytes],
        [`__MACOSX/words/._${path}`, strToU8('junk')],
      ]);
      const zip = zipSync({ '.DS_Store': strToU8('junk'), ...Object.fromEntries(moved) });
      expect((await open(zip)).media.get(picture)).to.eql(files[picture]);
    }
  });

  const twice = { ...table.set, items: [table.set.items[0], table.set.items[0]] };
  const REFUSALS: [cause: string, make: () => BlobPart][] = [
    ['It is empty', () => ''],
    ['not a zip', () => 'dog,perro'],
    ['cut short', () => fixture.slice(0, -30)],
    ['over 65 MB', () => new Uint8Array(65_000_001)],
    ['not a Parlour set', () => zipSync({ 'index.html': strToU8('') })],
    ['newer Parlour', () => withTable({ format: 2 })],
    ['the same id', () => withTable({ set: twice })],
    ['set.title is missing', () => withTable({ set: { ...table.set, title: 1 } })],
    ['not JSON', () => changed({ 'set.json': strToU8('{') })],
    ['outside itself: ../up', () => changed({ '..\\up': strToU8('') })],
    ['outside itself: /top', () => changed({ '/top': strToU8('') })],
    ['does not match its hash', () => changed({ [picture]: strToU8('another') })],
    ['is missing from it', () => zipSync({ 'set.json': files['set.json'] })],
    ['set.json in it is damaged', () => forged(changed({}), 16, 1)],
    ['would be over 65 MB', () => forged(changed({}), 24, 4e9)],
    ['more than it says', () => forged(changed({ 'set.json': new Uint8Array(2e6) }), 24, 900)],
    ['password', () => forged(changed({}), 8, 1)],
  ];
  for (const [cause, make] of REFUSALS)
    it(`is refused by name: ${cause}`, async () => {
      const refusal = await open(make()).then(String, (error: Error) => error.message);
      expect(refusal).to.contain('“words.zip” cannot be opened.').and.to.contain(cause);
    });
});
