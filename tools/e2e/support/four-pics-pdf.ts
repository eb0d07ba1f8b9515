import { inflateSync } from 'node:zlib';

export interface PdfContents {
  /** Each page's size in points, and its texts in the order drawn, with spaces between. */
  pages: { size: number[]; text: string }[];
  pictures: number;
}

/**
 * Reads a jsPDF file's text back as a viewer's search would, through the font's map from glyphs to
 * Unicode. It is here so that the tests need no PDF tool on the machine.
 */
export function readPdf(bytes: Buffer): PdfContents {
  const file = bytes.toString('latin1');
  const streams = [...file.matchAll(/\/Length (\d+)[^>]*?(?:<<.*?>>[^>]*?)?>>\nstream\n/gs)].map(
    (found) => {
      const start = found.index + found[0].length;
      const data = bytes.subarray(start, start + Number(found[1]));
      return (found[0].includes('FlateDecode') ? inflateSync(data) : data).toString('latin1');
    },
  );
  const map = streams.find((stream) => stream.includes('beginbfchar'))!;
  const letters = new Map(
    [...map.matchAll(/<(\w{4})><(\w{4})>/g)].map(([, glyph, code]) => [
      glyph,
      String.fromCharCode(parseInt(code, 16)),
    ]),
  );
  const textIn = (stream: string): string =>
    [...stream.matchAll(/<(\w+)> Tj/g)]
      .map(([, glyphs]) => glyphs.replace(/.{4}/g, (glyph) => letters.get(glyph) ?? '?'))
      .join(' ');
  const sizes = [...file.matchAll(/\/MediaBox \[0 0 (\S+) (\S+)\]/g)];
  const contents = streams.filter((stream) => stream.includes('> Tj'));
  return {
    pages: sizes.map(([, ...size], page) => ({
      size: size.map((side) => Math.round(Number(side))),
      text: textIn(contents[page]),
    })),
    pictures: contents.join().match(/\/I\d+ Do/g)?.length ?? 0,
  };
}
