/**
 * The file that a wrapped game's manifest names as its `contents`. The game's files lie end to end,
 * so their names can be any, and thousands of them load as quickly as a few.
 */
export interface WrappedContents {
  /** The page that starts the game. */
  page: string;
  /** In the order of their bytes, with pages, scripts and styles first. */
  files: [path: string, size: number][];
  /** The plugin's files that hold those bytes. */
  parts: string[];
}

export const isPage = (path: string): boolean => /\.html?$/i.test(path);
export const isScript = (path: string): boolean => /\.[cm]?js$/i.test(path);
export const isStyle = (path: string): boolean => /\.css$/i.test(path);

/** Whether a file can hold addresses that the browser follows by itself. */
export const isSource = (path: string): boolean => isPage(path) || isScript(path) || isStyle(path);

/** Older games are often not in UTF-8, and then name their encoding in their page or not at all. */
export function decodeSource(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const western = new TextDecoder('windows-1252').decode(bytes);
    const [, named] = /charset[= ]["']?([\w-]+)/i.exec(western.slice(0, 2000)) ?? [];
    try {
      return named ? new TextDecoder(named).decode(bytes) : western;
    } catch {
      return western;
    }
  }
}
