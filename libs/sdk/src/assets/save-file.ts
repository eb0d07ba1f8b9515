import { startDownload } from '#ui';
import type { GameElement } from '../element/game-element.js';

/** Offers a download: through the game's host where it takes them, since a sandbox cannot start one. */
export async function saveFile(
  game: Pick<GameElement, 'table'>,
  name: string,
  content: Blob,
): Promise<void> {
  const { host } = game.table.hostLink;
  return host?.saveFile ? host.saveFile(name, content) : startDownload(name, content);
}
