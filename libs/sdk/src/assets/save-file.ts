import type { Host } from '../host/context.js';

/** Long enough for any browser to have begun the download. */
const LINK_LIFE = 60_000;

/** Offers a download: through the host where it takes them, since a sandbox cannot start one. */
export async function saveFile(name: string, content: Blob, host?: Host): Promise<void> {
  if (host?.saveFile) return host.saveFile(name, content);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE);
}
