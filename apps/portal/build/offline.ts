import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { PICTURES_ZIP } from '../src/service-worker/protocol.js';

/** Of no use without a network, and fetched only by someone who goes online. */
const ONLINE_ONLY = ['embed/parlour-online.js', 'assets/room-socket-*.js'];

/** Few players need these. The studio stores them when it is first opened. */
const BUILT_IN_PICTURES = 'pictures/**';

/** The app's manifest, and a service worker that holds the whole build. */
export function offline(): Plugin[] {
  return VitePWA({
    // The portal registers the worker itself, once its first screen is drawn.
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Parlour',
      short_name: 'Parlour',
      description: 'A games room in your browser.',
      theme_color: '#1f6149',
      background_color: '#f6eddb',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    strategies: 'injectManifest',
    srcDir: 'src/service-worker',
    filename: 'sw.ts',
    injectManifest: {
      rollupFormat: 'iife',
      // The worker's build does not take the portal's log level.
      buildPlugins: { vite: [{ name: 'parlour:quiet', config: () => ({ logLevel: 'warn' }) }] },
      globPatterns: ['**/*'],
      // A site's owner edits the list with no rebuild, so it is asked for first and cached second.
      globIgnores: [
        'games.json',
        'manifest.webmanifest',
        PICTURES_ZIP,
        BUILT_IN_PICTURES,
        ...ONLINE_ONLY,
      ],
      maximumFileSizeToCacheInBytes: 5_000_000,
    },
  });
}
