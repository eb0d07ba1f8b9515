const ADDRESS = String.raw`((?:(?:https?|wss?):)?//[\w-]+(?:\.[\w-]+)+[^\s"'\x60<>()\\]*)`;
const QUOTE = String.raw`["'\x60]`;
const FILE_TYPES = 'm?js|css|json|wasm|png|jpe?g|gif|webp|svg|mp3|ogg|wav|m4a|mp4|woff2?|ttf|otf';

/** Where an address is loaded. One in a link or a comment, or a namespace, is not. */
const REQUESTS = [
  String.raw`\b(?:src|poster)\s*[=:]\s*${QUOTE}?${ADDRESS}`,
  String.raw`<link\b(?![^>]{0,500}\b(?:canonical|alternate|author|license|preconnect|dns-prefetch)\b)[^>]{0,500}?\bhref\s*=\s*${QUOTE}?${ADDRESS}`,
  String.raw`\b(?:url|fetch|import|importScripts|WebSocket|EventSource|Worker|Audio|sendBeacon|ajax|get|getJSON|post|io)\(\s*${QUOTE}?${ADDRESS}`,
  String.raw`\b(?:import|from)\s*${QUOTE}${ADDRESS}`,
  String.raw`\.open\(\s*${QUOTE}\w+${QUOTE}\s*,\s*${QUOTE}${ADDRESS}`,
  String.raw`(?<!(?:href|content)=)${QUOTE}(?=[^\s"'\x60]{1,500}\.(?:${FILE_TYPES})[?"'\x60])${ADDRESS}`,
].map((pattern) => new RegExp(pattern, 'gi'));

/** The addresses on other sites that a page, script or style asks for, as far as its text shows. */
export function outsideAddresses(source: string): string[] {
  return REQUESTS.flatMap((pattern) =>
    Array.from(source.matchAll(pattern), ([, address]) =>
      address.replace(/^\/\//, 'https://').replaceAll('&amp;', '&').slice(0, 200),
    ),
  );
}
