// Decoding a photo and writing it again takes long, so it is done off the page's thread.
import { mediaNameOf, MEDIA_TYPES } from '#protocol';
import { expose } from 'comlink';
import { imageMeta, type ImageMeta } from 'image-meta';
import { phrase, phraseOf, type Phrase } from 'parlour/core';
import { refused, type MediaFile } from './media-file.js';

/** Enough for a card on a sharp screen, and for 6 cm on paper. */
const LONGEST_SIDE = 720;

/** A small file can claim a size that would fill the memory. */
const MOST_PIXELS = 120_000_000;

const READ_EVERYWHERE = ['jpg', 'png', 'gif', 'webp', 'bmp'];

function headerOf(bytes: Uint8Array): Partial<ImageMeta> | undefined {
  try {
    return imageMeta(bytes);
  } catch {
    // What an iPhone saves is named even where its size cannot be found.
    return /^....ftyphe/s.test(String.fromCharCode(...bytes.subarray(0, 12)))
      ? { type: 'heic' }
      : undefined;
  }
}

async function decode(file: Blob): Promise<ImageBitmap> {
  const { type, width = 0, height = 0 } = headerOf(new Uint8Array(await file.arrayBuffer())) ?? {};
  if (width * height > MOST_PIXELS)
    throw refused(
      phrase('It is {width} × {height} pixels, which is over 120 megapixels.', { width, height }),
    );
  return createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() => {
    throw refused(
      !type
        ? phrase('It is damaged, or is no picture that this browser can read.')
        : READ_EVERYWHERE.includes(type)
          ? phrase('It is cut short or damaged.')
          : phrase('This browser cannot read {format} pictures. Save it as JPEG or PNG.', {
              format: type.toUpperCase(),
            }),
    );
  });
}

async function encode(canvas: OffscreenCanvas): Promise<Blob> {
  const webp = await canvas.convertToBlob({ type: MEDIA_TYPES.webp, quality: 0.8 });
  if (webp.type === MEDIA_TYPES.webp) return webp;
  // Safari gives PNG in place of WebP, which is needed only for what is see-through.
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  const seeThrough = data.some((value, at) => at % 4 === 3 && value < 255);
  return seeThrough ? webp : canvas.convertToBlob({ type: MEDIA_TYPES.jpg, quality: 0.82 });
}

/** Only its pixels are written again, so it is upright and has no metadata. */
async function shrink(picture: Blob | ImageBitmap): Promise<MediaFile> {
  const bitmap = picture instanceof Blob ? await decode(picture) : picture;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const file = await encode(canvas);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const ending = Object.keys(MEDIA_TYPES).find((key) => MEDIA_TYPES[key] === file.type)!;
  return { name: await mediaNameOf(bytes, ending), bytes };
}

/** A refusal is an answer, since Comlink would pass on an error without its phrase. */
const answer = (picture: Blob | ImageBitmap): Promise<MediaFile | { cause: Phrase }> =>
  shrink(picture).catch((error: Error) => ({ cause: phraseOf(error) }));

export type Shrink = typeof answer;

expose(answer);
