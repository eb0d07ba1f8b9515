/// <reference lib="webworker" />

export const worker = self as unknown as ServiceWorkerGlobalScope;

/** The portal's folder, with a closing slash. */
export const FOLDER = worker.registration.scope;

/** Two portals on one origin share its caches, so a name ends in the folder. */
export const cacheName = (kind: string): string => `parlour-${kind} ${FOLDER}`;
