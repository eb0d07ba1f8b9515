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

/** Without `allow-forms` a form fires no `submit` event. The policy lets it send nothing. */
export const SANDBOX_FLAGS = 'allow-scripts allow-forms';
export const SANDBOX_FEATURES = 'gamepad *; autoplay *';

const pageWith = (policy: string, rest: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}"><title>Game</title><script>${BOOTSTRAP}</script>${rest}`;

// A form or a link is aimed at a pop-up, which is refused. Aimed at the frame, it would end the game.
const SANDBOX = pageWith(POLICY, '<base target="_blank"><body>');

/** A frame can make a request by navigating itself to any page that its parent may frame. This parent may frame none. */
const HOLDER = pageWith(
  "frame-src 'none'",
  `<style>html{color-scheme:light dark}iframe{position:fixed;inset:0;width:100%;height:100%;border:0}</style><iframe sandbox="${SANDBOX_FLAGS}" allow="${SANDBOX_FEATURES}" srcdoc="${SANDBOX.replaceAll('"', '&quot;')}"></iframe>`,
);

/** Runs in the holder, since the sandbox hears only its parent. */
const PASS_ON = "(port, message) => frames[0].postMessage(message, '*', [port])";

/** The sandbox inside a frame from `openFrame`. */
export const sandboxIn = (frame: HTMLIFrameElement | null): HTMLIFrameElement | null | undefined =>
  frame?.contentDocument?.querySelector('iframe');

/**
 * A frame that holds a sandbox with an opaque origin, and the port to that. Once it is in the document the sandbox
 * runs `program`, the text of a function, with the other port and `argument`. It needs no server, so it works offline.
 */
export function openFrame(
  program: string,
  argument: unknown,
  navigated?: () => void,
): { frame: HTMLIFrameElement; port: MessagePort } {
  const frame = document.createElement('iframe');
  const { port1, port2 } = new MessageChannel();
  frame.allow = SANDBOX_FEATURES;
  frame.srcdoc = HOLDER;
  frame.onload = () => {
    frame.onload = navigated ?? null;
    frame.contentDocument!.title = frame.title;
    Object.assign(sandboxIn(frame)!, { title: frame.title, onload: navigated });
    frame.contentWindow!.postMessage([PASS_ON, [program, argument]], '*', [port2]);
  };
  return { frame, port: port1 };
}
