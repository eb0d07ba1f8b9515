import { mediaNameOf, SET_LIMITS } from '#protocol';
import { phrase } from 'parlour/core';
import { checkFileSize, refused, type MediaFile } from './media-file.js';
import { wavOf } from './wav.js';

/** Enough for speech. A word then takes about 50 kB. */
const SAMPLE_RATE = 22_050;

/** An encoder pads a sound a little. */
const LONGEST_SECONDS = SET_LIMITS.soundSeconds + 0.5;

function checkLength(seconds: number): void {
  if (Number.isFinite(seconds) && seconds > LONGEST_SECONDS)
    throw refused(
      phrase(
        'It lasts {seconds, plural, one {# second} other {# seconds}}, and a sound can last {most, number}.',
        { seconds: Math.round(seconds), most: SET_LIMITS.soundSeconds },
      ),
    );
}

/** What its header says, which spares decoding a long one. Not every file says. */
function statedLength(file: Blob): Promise<number> {
  const audio = new Audio(URL.createObjectURL(file));
  return new Promise<number>((resolve) => {
    audio.preload = 'metadata';
    audio.onloadedmetadata = audio.onerror = () => resolve(audio.duration);
    // A phone may load nothing before a touch.
    setTimeout(resolve, 2000, NaN);
  }).finally(() => URL.revokeObjectURL(audio.src));
}

function monoOf(sound: AudioBuffer): Float32Array {
  const mono = new Float32Array(sound.length);
  for (let channel = 0; channel < sound.numberOfChannels; channel++)
    sound
      .getChannelData(channel)
      .forEach((sample, at) => (mono[at] += sample / sound.numberOfChannels));
  return mono;
}

/** Without the wait before the speaker began, and after they ended. */
function trimmed(samples: Float32Array): Float32Array {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < 0.005)
    throw refused(phrase('Nothing was heard. Check the microphone, and try again.'));
  const isLoud = (sample: number): boolean => Math.abs(sample) > peak / 15;
  const margin = SAMPLE_RATE / 5;
  const start = Math.max(0, samples.findIndex(isLoud) - margin);
  return samples.subarray(start, samples.findLastIndex(isLoud) + margin);
}

/** The ending of a file that every browser plays as it is. */
function portableEnding(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  if (start.startsWith('ID3') || (bytes[0] === 0xff && (bytes[1] & 0xe6) === 0xe2)) return 'mp3';
  if (start.endsWith('ftypM4A ')) return 'm4a';
}

/** Gives a sound in a form that every browser plays. Rejects with the cause. */
export async function readSound(file: Blob, isRecording = false): Promise<MediaFile> {
  checkFileSize(file);
  checkLength(await statedLength(file));
  const given = new Uint8Array(await file.arrayBuffer());
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE)
    .decodeAudioData(given.slice().buffer)
    .catch(() => {
      throw refused(
        phrase('It is damaged, or is no sound that this browser can play. Save it as MP3 or WAV.'),
      );
    });
  checkLength(sound.duration);
  const wav = wavOf(isRecording ? trimmed(monoOf(sound)) : monoOf(sound), SAMPLE_RATE);
  const ending = given.length < wav.length ? portableEnding(given) : undefined;
  const bytes = ending ? given : wav;
  return { name: await mediaNameOf(bytes, ending ?? 'wav'), bytes };
}
