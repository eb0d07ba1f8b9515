import { BOOTSTRAP } from './bootstrap.js';

/** No network: nothing but what the frame makes from the bytes that it is handed. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' blob:",
  'worker-src blob:',
  "style-src 'unsafe-inline' blob:",
  ...['img', 'font', 'media', 'connect'].map((kind) => `${kind}-src blob: data:`),
  "form-action 'none'",
  "base-uri 'none'",
].join('; ');

/**
 * A frame can make a request by navigating itself to any page that its parent may frame. The portal
 * needs one such page, whose path its policy cannot name until the portal's folder is known.
 */
function narrowFrames(): void {
  const policy = document.querySelector<HTMLMetaElement>('meta[data-frames]');
  if (!policy) return;
  const content = `frame-src *:*${new URL(policy.dataset.frames!, location.href).pathname}`;
  policy.after(
    Object.assign(document.createElement('meta'), { httpEquiv: policy.httpEquiv, content }),
  );
  delete policy.dataset.frames;
}

/**
 * A frame with an opaque origin, and the port to it. Once it is in the document it runs `program`,
 * the text of a function, with the other port and `argument`. It needs no server, so it works offline.
 */
export function openFrame(
  program: string,
  argument: unknown,
  navigated?: () => void,
): { frame: HTMLIFrameElement; port: MessagePort } {
  narrowFrames();
  const frame = document.createElement('iframe');
  const { port1, port2 } = new MessageChannel();
  // Without `allow-forms` a form fires no `submit` event. The policy lets it send nothing.
  frame.setAttribute('sandbox', 'allow-scripts allow-forms');
  frame.allow = 'gamepad *; autoplay *';
  // A form or a link is aimed at a pop-up, which is refused. Aimed at the frame, it would end the game.
  frame.srcdoc = `<!doctype html><html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><base target="_blank"><title>Game</title><script>${BOOTSTRAP}</script><body>`;
  frame.onload = () => {
    frame.onload = navigated ?? null;
    frame.contentWindow!.postMessage([program, argument], '*', [port2]);
  };
  return { frame, port: port1 };
}
