import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Served {
  /** With a closing slash. */
  url: string;
  close(): Promise<void>;
}

/** Answers on loopback only. Port 0 takes any free one. */
export function listen(answer: RequestListener, port = 0): Promise<Served> {
  const server = createServer((request, response) => {
    // No request may end the process: neither by a throw, nor by a file that cannot be read.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      answer(request, response);
    } catch (error) {
      console.error(`${request.url} was not served: ${(error as Error).message}`);
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    }
  });
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) =>
      reject(
        error.code === 'EADDRINUSE' ? new Error(`Port ${port} is in use. Choose another.`) : error,
      ),
    );
    server.listen(port, '127.0.0.1', () =>
      resolve({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close }),
    );
  });
}

/** Whether sirv reads this `Range` header rightly. It throws on some others, and sends the wrong bytes for the rest. */
function isPlainRange(range = ''): boolean {
  const [, first, last] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(range) ?? [];
  return !!first && (!last || Number(last) >= Math.max(Number(first), 1));
}

/** A folder's files as they are at each request, so that a rebuild shows without a restart. */
export function folderServer(folder: string): RequestListener {
  const serve = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    // HTTP lets a server answer any range with the whole file.
    if (!isPlainRange(request.headers.range)) delete request.headers.range;
    serve(request, response);
  };
}

/** Serves a built portal, and prints where. */
export async function servePortal(folder: string, port: number): Promise<void> {
  const { url } = await listen(folderServer(folder), port);
  console.log(`Parlour is at ${url}`);
}
