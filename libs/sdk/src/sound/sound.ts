import type { ReactiveController, ReactiveElement } from 'lit';

/** Pitch in hertz; start and length in milliseconds; loudness as a share of the usual. */
export type Note = [
  pitch: number,
  start: number,
  length: number,
  wave?: OscillatorType,
  loudness?: number,
];

/** What a win sounds like. */
export const FANFARE: Note[] = [523, 659, 784, 1047].map((pitch, index) => [
  pitch,
  index * 120,
  450,
]);
/** What a refusal sounds like. */
export const THUD: Note[] = [[150, 0, 130]];

const LOUDNESS = 0.14;

/** Soft tones from Web Audio. Nothing is made before the player's first press, and nothing waits. */
export class Sound implements ReactiveController {
  readonly #muted: () => boolean;
  #audio?: AudioContext;

  constructor(element: ReactiveElement, muted: () => boolean) {
    this.#muted = muted;
    element.addController(this);
    // A mouse counts as a gesture when it goes down, a finger only when it lifts.
    for (const press of ['pointerdown', 'pointerup', 'keydown', 'click']) {
      element.addEventListener(press, () => this.#wake(), true);
    }
  }

  /** Plays notes, as `[[440, 0, 120]]`. */
  play(notes: readonly Note[]): void {
    const audio = this.#audio;
    if (!audio || this.#muted()) return;
    for (const [frequency, start, length, type = 'triangle', loudness = 1] of notes) {
      const from = audio.currentTime + start / 1000;
      const until = from + length / 1000;
      const tone = new OscillatorNode(audio, { type, frequency });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain
        .setValueAtTime(0, from)
        .linearRampToValueAtTime(LOUDNESS * loudness, from + 0.008)
        .exponentialRampToValueAtTime(0.001, until);
      tone.connect(volume).connect(audio.destination);
      tone.start(from);
      tone.stop(until);
    }
  }

  hostDisconnected(): void {
    this.#audio?.close().catch(() => {});
    this.#audio = undefined;
  }

  #wake(): void {
    if (this.#muted() || navigator.userActivation?.isActive === false || !globalThis.AudioContext)
      return;
    (this.#audio ??= new AudioContext()).resume().catch(() => {});
  }
}
