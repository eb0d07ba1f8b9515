import type { Content } from 'parlour/core';

/** The default export of a game's `game.config.ts`. Paths are relative to that file. */
export interface GameConfig {
  /** The custom element's name, which needs a hyphen. */
  tag: string;
  title: string;
  description: string;
  version: string;
  /** How to play, for the portal's Help. Each line is a paragraph. */
  help?: string;
  author?: string;
  license?: string;
  /** A picture for the shelf, 4 wide to 3 high. */
  cover?: string;
  /** The module that defines the tag. By default, `src/index.ts`. */
  entry?: string;
  /** The module that exports `rules` and any `bots`. By default, `src/rules/index.ts`. */
  rules?: string;
  /**
   * The module whose default export the rules import as their `content`. It is kept out of the game's
   * script, and built into `content.js` for the element's `gatherContent` to load, unless `scripts` has that name.
   */
  contentFile?: string;
  /** @deprecated Other rules for the element's worker, less their content. Use `contentFile`. */
  engine?: string;
  /** What it wants of a teacher's set. Its rules must have `set: setOption` among their options. */
  content?: Content;
  /** `false` keeps the game from being offered online. */
  online?: boolean;
  /** Files for `asset()`: each name, with the path to copy it from. */
  files?: Record<string, string>;
  /** Modules for `importScript()`, each built into a script of its own: each name, with its entry. */
  scripts?: Record<string, string>;
  /** Packages that a library in `scripts` would import for features that the game does not use. */
  leaveOut?: string[];
  /** Pictures for `asset()`: each name, with its icon's name in `@iconify-json/noto`. Several lie side by side. */
  emoji?: Record<string, string | string[]>;
  /** Noto's icons, each with its English name. `languages/<tag>/pictures.js` then exports each one's name in that language, from `emojibase-data`. */
  pictureNames?: Record<string, string>;
}
