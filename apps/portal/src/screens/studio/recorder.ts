import { SET_LIMITS } from '#protocol';
import { ensure, ParlourError, phrase, type Phrase } from 'parlour/core';

const CAUSES: Record<string, Phrase> = {
  NotAllowedError: phrase(
    'The browser may not use the microphone. Allow it beside the address, and try again.',
  ),
  NotFoundError: phrase('No microphone was found.'),
};

/** Records until the signal, or for as long as a sound may last. `started` hears when the microphone is on. */
export async function record(stop: AbortSignal, started: () => void): Promise<Blob> {
  ensure(
    navigator.mediaDevices && globalThis.MediaRecorder,
    phrase(
      'A browser records only on an https address. Record with another app, and drop the file here.',
    ),
    'no-microphone',
  );
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(({ name }) => {
    throw new ParlourError(
      'no-microphone',
      CAUSES[name] ?? phrase('The microphone cannot be used just now.'),
    );
  });
  try {
    const recorder = new MediaRecorder(stream);
    const recorded = new Promise<Blob>(
      (resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)),
    );
    const end = AbortSignal.any([stop, AbortSignal.timeout(SET_LIMITS.soundSeconds * 1000)]);
    recorder.start();
    if (end.aborted) recorder.stop();
    end.addEventListener('abort', () => recorder.stop());
    started();
    return await recorded;
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
