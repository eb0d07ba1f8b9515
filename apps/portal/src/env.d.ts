/// <reference types="vite/client" />

/** Filled in by the build. */
declare const BUILD: { version: string; date: string };
