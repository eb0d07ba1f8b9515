/** The service worker's cache for what is not part of the build: `games.json`, and the plugins that it adds. */
export const LISTED_CACHE = 'parlour-listed';
