// A module of its own, so that only a page on plain http loads it.
export { sha256 } from '@noble/hashes/sha2.js';
