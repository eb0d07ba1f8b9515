import type { Files, GameFile } from './files.js';
import { mapArguments, override } from './patch.js';

const NOT_FOUND = { status: 404, statusText: 'Not Found' };

function serveFetch(files: Files): void {
  const { fetch } = globalThis;
  globalThis.fetch = async (input, init) => {
    const request = input instanceof Request ? input : undefined;
    const address = request?.url ?? String(input);
    const url = files.own(address);
    if (!url) return fetch(input, init);
    (init?.signal ?? request?.signal)?.throwIfAborted();
    const file = files.find(address);
    const blob = file && files.blobOf(file);
    const response = blob
      ? new Response(/^head$/i.test(init?.method ?? request?.method ?? '') ? null : blob, {
          statusText: 'OK',
          headers: { 'content-type': blob.type, 'content-length': String(blob.size) },
        })
      : new Response('', NOT_FOUND);
    override(response, { url: url.href });
    return response;
  };
}

/** The browser's own request reads a blob, so every kind of answer and event is the real one. */
function serveXhr(files: Files): void {
  const blobs = new Map<GameFile | undefined, string>();
  mapArguments(XMLHttpRequest.prototype, 'open', ([method, address, ...rest], request) => {
    for (const name of ['status', 'statusText', 'responseURL']) delete request[name];
    const url = files.own(String(address));
    if (!url) return [method, address, ...rest];
    const file = files.find(String(address));
    if (!blobs.has(file))
      blobs.set(file, URL.createObjectURL(file ? files.blobOf(file) : new Blob()));
    override(request, { responseURL: url.href, ...(!file && NOT_FOUND) });
    return ['GET', blobs.get(file), ...rest];
  });
}

/** Answers a game's requests for its own files. The policy fails any other, as if the network were down. */
export function serveRequests(files: Files): void {
  serveFetch(files);
  serveXhr(files);
  mapArguments(globalThis, 'Request', ([input, ...rest]) => [
    input instanceof Request ? input : (files.own(String(input)) ?? input),
    ...rest,
  ]);
  const fromLocation = (given: unknown): unknown =>
    /^(about:srcdoc|null$)/.test(String(given))
      ? files.own(String(given).replace(/^null$/, '/'))
      : given;
  mapArguments(globalThis, 'URL', (given) =>
    given.length > 1 ? [given[0], fromLocation(given[1])] : given.map(fromLocation),
  );
}
