import { expect } from '@open-wc/testing';
import { readPicture } from './pictures.js';
import { readSound } from './sounds.js';
import { wavOf } from './wav.js';

const refusal = (promise) =>
  promise.then(
    () => '',
    ({ message }) => message,
  );
const bytesOf = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/** Red on the left, and blue on the right. */
async function drawn(type, width = 1600, height = 800) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  for (const [at, colour] of ['red', 'blue'].entries()) {
    context.fillStyle = colour;
    context.fillRect((at * width) / 2, 0, width / 2, height);
  }
  return new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer());
}

/** Exif with two entries: orientation 6, which is "turn right", and a pointer to a latitude's note. */
const EXIF =
  'Exif\0\0MM\0*\0\0\0\x08\0\x02' +
  '\x01\x12\0\x03\0\0\0\x01\0\x06\0\0' +
  '\x88\x25\0\x04\0\0\0\x01\0\0\0\x26\0\0\0\0' +
  '\0\x01\0\x1b\0\x07\0\0\0\x0c\0\0\0\x38\0\0\0\0SECRET PLACE';

const tone = (seconds, level = 0.5) =>
  Float32Array.from({ length: seconds * 8000 }, (_, at) => level * Math.sin(at / 3));
const soundOf = (...parts) =>
  new Blob([wavOf(Float32Array.from(parts.flatMap((part) => [...part])), 8000)]);
const secondsOf = async ({ bytes }) =>
  (await new OfflineAudioContext(1, 1, 8000).decodeAudioData(bytes.buffer)).duration;

describe('a picture', () => {
  it('that a phone stored on its side comes upright, shrunk, and without its location', async () => {
    const jpeg = await drawn('image/jpeg');
    const segment = bytesOf(`\xff\xe1\0${String.fromCharCode(EXIF.length + 2)}${EXIF}`);
    const { name, bytes } = await readPicture(
      new File([jpeg.slice(0, 2), segment, jpeg.slice(2)], 'a.jpg'),
    );
    expect(name).to.match(/^media\/[\da-f]{64}\.webp$/);
    expect(new TextDecoder('latin1').decode(bytes)).not.to.match(/SECRET|Exif/i);
    const bitmap = await createImageBitmap(new Blob([bytes]));
    expect([bitmap.width, bitmap.height]).to.eql([360, 720]);
    const context = new OffscreenCanvas(360, 720).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    expect([100, 600].map((y) => context.getImageData(180, y, 1, 1).data[0] > 200)).to.eql([
      true,
      false,
    ]);
  });

  it('in SVG is kept as pixels', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><script>alert(1)</script><rect width="2" height="1"/></svg>';
    const { name, bytes } = await readPicture(new File([svg], 'a.svg'));
    expect(name).to.match(/\.webp$/);
    expect((await createImageBitmap(new Blob([bytes]))).width).to.equal(720);
  });

  it('is refused with the cause', async () => {
    const png = await drawn('image/png');
    const huge = png.slice();
    new DataView(huge.buffer).setBigUint64(16, (60_000n << 32n) + 60_000n);
    const jpeg = await drawn('image/jpeg');
    const causes = [
      [png.slice(0, png.length / 2), 'cut short or damaged'],
      [jpeg.slice(0, jpeg.length / 2), 'cut short or damaged'],
      [huge, '60000 × 60000 pixels'],
      [bytesOf('8BPS\0\x01\0\0\0\0\0\0\0\x03\0\0\0\x10\0\0\0\x10\0\x08\0\x03'), 'cannot read PSD'],
      [bytesOf('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'cannot read HEIC'],
      ['words', 'no picture'],
      ['', 'empty'],
      [new Uint8Array(25_000_001), 'over 25 MB'],
    ];
    for (const [content, cause] of causes)
      expect(await refusal(readPicture(new File([content], 'a.jpg')))).to.include(cause);
  });
});

describe('a sound', () => {
  it('is kept whole, and a recording without the silence around it', async () => {
    const sound = soundOf(tone(2, 0), tone(1), tone(2, 0));
    expect(await secondsOf(await readSound(sound))).to.be.closeTo(5, 0.01);
    expect(await secondsOf(await readSound(sound, true))).to.be.closeTo(1.4, 0.05);
  });

  it('is refused with the cause', async () => {
    expect(await refusal(readSound(soundOf(tone(40))))).to.include('lasts 40 seconds');
    expect(await refusal(readSound(new Blob(['ID3 and no more'])))).to.include('damaged');
    expect(await refusal(readSound(soundOf(tone(1, 0)), true))).to.include('Nothing was heard');
  });
});
