/** Puts templates, such as a link or a name in bold, into the `{gaps}` that a translated text has left. */
export function fillParts(text: string, parts: Record<string, unknown>): unknown[] {
  return text
    .split(/\{(\w+)\}/)
    .map((piece, at) => (at % 2 ? (parts[piece] ?? `{${piece}}`) : piece));
}
