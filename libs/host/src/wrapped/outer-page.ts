// A sandboxed frame inherits its parent's content security policy, and the portal's forbids what
// existing games do. So their parent is this empty page, which has no script and a policy of its own.

export const OUTER_PAGE = 'wrapped.html';

/** Any code, and no network: not even the portal's own origin. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob: data:",
  'worker-src blob:',
  "style-src 'unsafe-inline' blob: data:",
  ...['img', 'font', 'media', 'connect'].map((kind) => `${kind}-src blob: data:`),
  // Stops the game from making a request by navigating itself.
  "frame-src 'none'",
  "form-action 'none'",
].join('; ');

export const OUTER_PAGE_HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Game</title>
<style>
  html { overflow: clip; background: #fff }
  iframe { position: fixed; top: 0; left: 0; border: 0; transform-origin: 0 0 }
</style>
<body id="wrapped-game">
`;
