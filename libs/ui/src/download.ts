/** Long enough for any browser to have begun the download. */
const LINK_LIFE = 60_000;

export function startDownload(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE);
}
