import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';

/** Marks a request that has been passed on once, so that none goes round in a circle. */
export const RELAYED = 'parlour-relayed';

/** Passes a socket on to the process that has its room. So a proxy may send any client to any process. */
export function relay(
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
  address: string,
): void {
  const { hostname, port } = new URL(`http://${address}`);
  const onward = connect({
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || 80),
    noDelay: true,
  });
  const headers = Object.entries({ ...request.headers, [RELAYED]: 1 }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
  onward.write(head);
  for (const [from, to] of [
    [socket, onward],
    [onward, socket],
  ])
    from
      .on('error', () => to.destroy())
      .on('close', () => to.end())
      .pipe(to);
}
