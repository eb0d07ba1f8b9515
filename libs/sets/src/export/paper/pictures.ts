export interface PrintedPicture {
  jpeg: Uint8Array;
  /** Its width over its height. */
  ratio: number;
}

/** About 250 dots an inch on a card. */
const LONGEST_SIDE = 480;

/** A picture on white, in a form that a PDF holds as it is. None if the browser cannot read it. */
export async function printedPicture(file: Blob): Promise<PrintedPicture | undefined> {
  // Only an element reads SVG.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const ratio = image.naturalWidth / image.naturalHeight || 1;
  const width = Math.ceil(LONGEST_SIDE * Math.min(1, ratio));
  const height = Math.ceil(LONGEST_SIDE / Math.max(1, ratio));
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext('2d')!;
  Object.assign(pen, { fillStyle: '#fff', imageSmoothingQuality: 'high' });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.88 });
  return { jpeg: new Uint8Array(await jpeg.arrayBuffer()), ratio };
}
