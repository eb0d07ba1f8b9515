// A module of its own, so that only a page on plain http loads it.
export { deriveInWorker } from '#host';
