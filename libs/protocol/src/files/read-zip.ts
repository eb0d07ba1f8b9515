// Reads a zip that a stranger made. The zip library cannot: it believes the sizes in the headers,
// cannot be stopped while it unpacks, and checks no checksum.
import { ensure, ParlourError, phrase, readCapped, type Phrase } from 'parlour/core';

type Bytes = Uint8Array<ArrayBuffer>;

export interface ZipLimits {
  files: number;
  /** Of all its files together, unpacked. */
  bytes: number;
}

export interface ZippedFile {
  size: number;
  read(): Promise<Bytes>;
}

/** A file as the zip's directory lists it. */
interface Entry {
  path: string;
  encrypted: boolean;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  offset: number;
}

const SIGNATURES = { end: 0x06054b50, end64Locator: 0x07064b50, entry: 0x02014b50 };
const [STORED, DEFLATED] = [0, 8];
/** Stands for a number that is in a Zip64 field. */
const ELSEWHERE = 0xffffffff;
const DAMAGED = phrase('It is cut short or damaged.');

/** What a Mac or Windows adds to a folder. */
const CLUTTER = /(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;
const OUTSIDE = /^\/|^[a-z]:|(^|\/)\.\.(\/|$)|\0/i;

const CRC_TABLE = /* @__PURE__ */ Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function checksumOf(bytes: Bytes): number {
  let crc = ~0;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

function check(holds: unknown, cause: Phrase): asserts holds {
  ensure(holds, cause, 'bad-zip');
}

/** A little-endian number of so many bytes. */
function numberAt(zip: Bytes, at: number, length: number): number {
  check(at >= 0 && at + length <= zip.length, DAMAGED);
  return zip.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
}

function findDirectory(zip: Bytes): { count: number; start: number } {
  // The end record has 22 bytes, and a comment of up to 65,535 may follow it.
  let end = zip.length - 22;
  while (numberAt(zip, end, 4) !== SIGNATURES.end) check(zip.length - --end < 66_000, DAMAGED);
  if (end < 20 || numberAt(zip, end - 20, 4) !== SIGNATURES.end64Locator)
    return { count: numberAt(zip, end + 10, 2), start: numberAt(zip, end + 16, 4) };
  const end64 = numberAt(zip, end - 12, 8);
  return { count: numberAt(zip, end64 + 32, 8), start: numberAt(zip, end64 + 48, 8) };
}

/** Gives the entry at this place, and the place of the next. */
function readEntry(zip: Bytes, at: number): [Entry, next: number] {
  const field = (offset: number, length: number): number => numberAt(zip, at + offset, length);
  check(field(0, 4) === SIGNATURES.entry, DAMAGED);
  const extras = 46 + field(28, 2);
  const next = at + extras + field(30, 2) + field(32, 2);
  let zip64 = extras;
  while (zip64 < extras + field(30, 2) && field(zip64, 2) !== 1) zip64 += 4 + field(zip64 + 2, 2);
  let taken = 0;
  const [size, packedSize, offset] = [field(24, 4), field(20, 4), field(42, 4)].map((number) =>
    number === ELSEWHERE ? field(zip64 + 4 + 8 * taken++, 8) : number,
  );
  const name = new TextDecoder().decode(zip.subarray(at + 46, at + extras));
  const path = name.replaceAll('\\', '/').replace(/^\.\//, '');
  const [encrypted, method, checksum] = [!!(field(8, 2) & 1), field(10, 2), field(16, 4)];
  return [{ path, encrypted, method, checksum, size, packedSize, offset }, next];
}

async function unpack(zip: Bytes, entry: Entry): Promise<Bytes> {
  const { path, method, offset, size } = entry;
  const start = offset + 30 + numberAt(zip, offset + 26, 2) + numberAt(zip, offset + 28, 2);
  const packed = zip.subarray(start, start + entry.packedSize);
  const file = path.slice(0, 100);
  const damaged = phrase('{file} in it is damaged.', { file });
  const bytes =
    method === STORED
      ? packed.slice(0, size)
      : await readCapped(
          inPieces(packed).pipeThrough(new DecompressionStream('deflate-raw')),
          size,
          phrase('{file} in it unpacks to more than it says.', { file }),
        ).catch((error) => {
          throw error instanceof ParlourError ? error : new ParlourError('bad-zip', damaged);
        });
  check(bytes.length === size && checksumOf(bytes) === entry.checksum, damaged);
  return bytes;
}

/** A browser inflates each piece whole, to as much as a thousand times its size. */
function inPieces(bytes: Bytes): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull: (stream) =>
      at < bytes.length ? stream.enqueue(bytes.subarray(at, (at += 16_384))) : stream.close(),
  });
}

/**
 * A zip's files by their paths, without any folder that lies around them all. Nothing is unpacked
 * until it is read. A refusal's message is a sentence about "it".
 */
export function readZip(zip: Bytes, limits: ZipLimits): Map<string, ZippedFile> {
  check(
    zip[0] === 0x50 && zip[1] === 0x4b,
    zip.length ? phrase('It is not a zip file.') : phrase('It is empty.'),
  );
  const { count, start } = findDirectory(zip);
  ensure(
    count <= limits.files,
    phrase('It holds over {most, plural, one {# file} other {# files}}.', { most: limits.files }),
    'too-large',
  );
  const entries: Entry[] = [];
  for (let index = 0, at = start; index < count; index++) {
    const [entry, next] = readEntry(zip, at);
    const { path, method, encrypted } = entry;
    check(
      !OUTSIDE.test(path),
      phrase('It names a path outside itself: {path}.', { path: path.slice(0, 100) }),
    );
    check(!encrypted, phrase('It is locked with a password.'));
    check(method === STORED || method === DEFLATED, phrase('It is packed in an unusual way.'));
    if (path && !path.endsWith('/') && !CLUTTER.test(path)) entries.push(entry);
    at = next;
  }
  ensure(
    entries.reduce((sum, { size }) => sum + size, 0) <= limits.bytes,
    phrase('Unpacked, it would be over {megabytes, number} MB.', { megabytes: limits.bytes / 1e6 }),
    'too-large',
  );
  // Files that overlap would have the same bytes inflated again and again.
  check(entries.reduce((sum, { packedSize }) => sum + packedSize, 0) <= zip.length, DAMAGED);
  let folder = entries[0]?.path.replace(/[^/]*$/, '') ?? '';
  for (const { path } of entries)
    while (!path.startsWith(folder))
      folder = folder.slice(0, folder.lastIndexOf('/', folder.length - 2) + 1);
  return new Map(
    entries.map((entry) => [
      entry.path.slice(folder.length),
      { size: entry.size, read: () => unpack(zip, entry) },
    ]),
  );
}
