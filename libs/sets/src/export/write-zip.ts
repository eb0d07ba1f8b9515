import { OWN_MEDIA, type Progress } from '#protocol';

/** By their paths. Each is asked for only when its turn comes. */
export type ZipContents = Map<string, () => Promise<Blob | string> | Blob | string>;

/** Packs a file at a time, so that the page can draw between them. */
export async function writeZip(contents: ZipContents, progress?: Progress): Promise<Blob> {
  const { Zip, ZipDeflate } = await import('fflate');
  const pieces: BlobPart[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece as Uint8Array<ArrayBuffer>);
  });
  let done = 0;
  for (const [path, read] of contents) {
    const bytes = new Uint8Array(await new Blob([await read()]).arrayBuffer());
    // Photos and sounds are compressed already.
    const isMedia = OWN_MEDIA.test(path.slice(path.lastIndexOf('media/')));
    const file = new ZipDeflate(path, { level: isMedia ? 0 : 6 });
    zip.add(file);
    file.push(bytes, true);
    progress?.(++done / contents.size);
  }
  zip.end();
  return new Blob(pieces, { type: 'application/zip' });
}
