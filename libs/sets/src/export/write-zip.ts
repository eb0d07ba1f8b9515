import { OWN_MEDIA, type Progress } from '#protocol';

/** By their paths. Each is asked for only when its turn comes. */
export type ZipContents = Map<string, () => Promise<Blob | string> | Blob | string>;

export async function writeZip(contents: ZipContents, progress?: Progress): Promise<Blob> {
  const { zipSync } = await import('fflate');
  const files: Parameters<typeof zipSync>[0] = {};
  let done = 0;
  for (const [path, read] of contents) {
    const bytes = new Uint8Array(await new Blob([await read()]).arrayBuffer());
    // Photos and sounds are compressed already.
    const isMedia = OWN_MEDIA.test(path.slice(path.lastIndexOf('media/')));
    files[path] = [bytes, { level: isMedia ? 0 : 6 }];
    progress?.(++done / contents.size);
  }
  return new Blob([zipSync(files)], { type: 'application/zip' });
}
