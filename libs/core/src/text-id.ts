/** What a built language file has in the place of an English text: its FNV-1a hash. */
export function textId(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 1).toString(36);
}
