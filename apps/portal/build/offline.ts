import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { LISTED_CACHE } from '../src/state/listed-cache.js';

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
    workbox: {
      globPatterns: ['**/*'],
      // A site's owner edits the list with no rebuild, so it is asked for first and cached second.
      globIgnores: ['games.json', 'manifest.webmanifest'],
      maximumFileSizeToCacheInBytes: 5_000_000,
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      runtimeCaching: [
        {
          urlPattern: ({ url, request }) =>
            request.mode !== 'navigate' && !url.pathname.endsWith('/recover.txt'),
          handler: 'NetworkFirst',
          options: {
            cacheName: LISTED_CACHE,
            networkTimeoutSeconds: 4,
            cacheableResponse: { statuses: [200] },
          },
        },
      ],
    },
  });
}
