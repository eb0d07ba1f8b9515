import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
// eslint-disable-next-line @nx/enforce-module-boundaries -- a Vite config is loaded without path aliases
import { BOOTSTRAP } from '../../../libs/host/src/sandbox/bootstrap.js';
// eslint-disable-next-line @nx/enforce-module-boundaries -- as above
import { OUTER_PAGE, OUTER_PAGE_HTML } from '../../../libs/host/src/wrapped/outer-page.js';

/** A sandboxed frame inherits this policy, and narrows it with its own. */
const POLICY = [
  "default-src 'none'",
  // Games' workers and sandboxed games run from blobs. The hash is of the sandbox's one inline script.
  `script-src 'self' blob: 'sha256-${createHash('sha256').update(BOOTSTRAP).digest('base64')}'`,
  "worker-src 'self' blob:",
  // A plugin in plain JavaScript styles itself inline.
  "style-src 'self' 'unsafe-inline' blob:",
  "font-src 'self' blob: data:",
  // A pack's pictures may be at any address, also on plain http.
  'img-src * blob: data:',
  "media-src 'self' blob: data:",
  // Plugins and packs may be at any address.
  'connect-src * blob: data:',
  "manifest-src 'self'",
  // For the page around wrapped games. No sandbox has this page as its parent.
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Puts the content security policy in the page, where it holds on any static host, and adds the page around wrapped games. */
export function policy(): Plugin {
  return {
    name: 'parlour:policy',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: OUTER_PAGE, source: OUTER_PAGE_HTML });
    },
    configureServer(server) {
      server.middlewares.use(`/${OUTER_PAGE}`, (_, response) =>
        response.setHeader('content-type', 'text/html').end(OUTER_PAGE_HTML),
      );
    },
    transformIndexHtml: (page) =>
      page.replace(
        '<meta charset="utf-8" />',
        `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
      ),
  };
}
