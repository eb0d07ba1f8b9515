// A module of its own, so that only a portal with a server loads it.
export { createServerStore } from '#store';
