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
  const server = createServer(answer);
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

/** A folder's files as they are at each request, so that a rebuild shows without a restart. */
export function folderServer(folder: string): RequestListener {
  return sirv(folder, { dev: true, etag: true });
}

/** Serves a built portal, and prints where. */
export async function servePortal(folder: string, port: number): Promise<void> {
  const { url } = await listen(folderServer(folder), port);
  console.log(`Parlour is at ${url}`);
}
