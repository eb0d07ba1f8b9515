import { transfer, wrap, type Remote } from 'comlink';
import { phrase, phraseOf, type Phrase } from 'parlour/core';
import { checkFileSize, refused, type MediaFile } from './media-file.js';
import type { Shrink } from './picture-worker.js';

const TIMEOUT_MS = 30_000;
const LINGER_MS = 2000;
const DRAWING_SIDE = 720;

/** One proxy lasts as long as its worker: Comlink makes a worker deaf once its last proxy is collected. */
let started: { worker: Worker; shrink: Remote<Shrink> } | undefined;
let resting: ReturnType<typeof setTimeout>;
let running = 0;

function startWorker(): NonNullable<typeof started> {
  const worker = new Worker(new URL('./picture-worker.ts', import.meta.url), { type: 'module' });
  return { worker, shrink: wrap<Shrink>(worker) };
}

function stopWorker(): void {
  started?.worker.terminate();
  started = undefined;
}

/** A worker cannot read SVG. In an `<img>` it runs no script and loads nothing. */
async function drawn(svg: Blob): Promise<ImageBitmap> {
  const image = new Image();
  image.src = URL.createObjectURL(svg.slice(0, svg.size, 'image/svg+xml'));
  try {
    await image.decode();
    const [wide, high] = [image.naturalWidth || 1, image.naturalHeight || 1];
    const scale = DRAWING_SIDE / Math.max(wide, high);
    const canvas = new OffscreenCanvas(Math.ceil(wide * scale), Math.ceil(high * scale));
    canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.transferToImageBitmap();
  } catch {
    throw refused(phrase('It is cut short or damaged.'));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Gives a picture upright, shrunk and without its metadata. Rejects with the cause. */
export async function readPicture(file: File): Promise<MediaFile> {
  checkFileSize(file);
  const isSvg = file.type === 'image/svg+xml' || /\.svg$/i.test(file.name);
  const bitmap = isSvg && (await drawn(file));
  clearTimeout(resting);
  running++;
  const { worker, shrink } = (started ??= startWorker());
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<MediaFile>((resolve, reject) => {
    // A call never settles once its worker is gone.
    const giveUp = (cause: Phrase): void => (stopWorker(), reject(refused(cause)));
    timer = setTimeout(giveUp, TIMEOUT_MS, phrase('Reading it took too long.'));
    worker.onerror = () =>
      giveUp(phrase('What reads pictures did not load. Check the connection.'));
    shrink(bitmap ? transfer(bitmap, [bitmap]) : file).then(
      (answer) => ('cause' in answer ? reject(refused(answer.cause)) : resolve(answer)),
      (error) => reject(refused(phraseOf(error))),
    );
  }).finally(() => {
    clearTimeout(timer);
    if (!--running) resting = setTimeout(stopWorker, LINGER_MS);
  });
}
