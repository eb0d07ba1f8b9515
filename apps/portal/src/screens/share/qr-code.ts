import { encode } from 'uqr';

/** The largest code holds this many bytes. */
export const QR_CAPACITY = 2953;
/** Past this, a code's squares are too small for a camera at the back of a room. */
export const QR_FROM_AFAR = 1000;

const LEAST_PIXELS = 1000;

/** A PNG's data address. It is always dark on white, since not every camera reads the reverse. */
export function qrCodeOf(link: string): string {
  const { data, size } = encode(link, { border: 4, boostEcc: true });
  const square = Math.ceil(LEAST_PIXELS / size);
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = size * square;
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#000';
  data.forEach((row, y) =>
    row.forEach((dark, x) => dark && pen.fillRect(x * square, y * square, square, square)),
  );
  return canvas.toDataURL();
}
