import type { FEATURES, Params, Part, RouteName } from '#protocol';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Readable } from 'node:stream';
import type { Tables } from '../database/tables.js';

/** A request that has passed its route's checks. */
export interface Call<Name extends RouteName> {
  params: Params<Name>;
  query: Part<Name, 'query'>;
  body: Part<Name, 'body'> extends Blob ? Buffer : Part<Name, 'body'>;
  /** Who is signed in. A route that is open to anyone does not look. */
  user: Tables['users'];
  request: FastifyRequest;
  reply: FastifyReply;
}

type Answer<Name extends RouteName> =
  Part<Name, 'answer'> extends Blob ? Buffer | Readable : Part<Name, 'answer'>;

export type AllHandlers = { [Name in RouteName]: (call: Call<Name>) => Promise<Answer<Name>> };

export type Handlers<Feature extends keyof typeof FEATURES> = Pick<
  AllHandlers,
  keyof (typeof FEATURES)[Feature] & RouteName
>;
