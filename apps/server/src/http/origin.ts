import type { FastifyRequest } from 'fastify';
import { ensure, phrase } from 'parlour/core';

/** Refuses a request that a page of another origin made. Browsers say where a change comes from; scripts need not. */
export function checkOrigin({ headers, protocol, host }: FastifyRequest, publicUrl?: URL): void {
  const { origin, 'sec-fetch-site': site } = headers;
  const own = [publicUrl?.origin, `${protocol}://${host}`];
  ensure(
    site === 'same-origin' || (origin ? own.includes(origin) : !site),
    phrase(
      'This request comes from another origin. If {origin} is the portal’s own, give it as --public-url.',
      { origin: String(origin).slice(0, 200) },
    ),
    'wrong-origin',
  );
}
