/// <reference types="vite/client" />

/** Filled in by the build. */
declare const BUILD: { version: string; date: string };

/** The address of the zip of built-in pictures. */
declare const PICTURE_LIBRARY: string;

/** The languages beside English that those pictures have words in. */
declare const PICTURE_LANGUAGES: string[];
