import { DEFAULT_LIMITS, optionalPhrase, phraseSchema, ROUTES, type Route } from '#protocol';
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import { COOKIE } from '../accounts/sessions.js';
import * as v from 'valibot';

const PHRASE: JsonSchema = { $ref: '#/components/schemas/phrase' };

const PHRASE_SCHEMA: JsonSchema = {
  description:
    'The English beside it, to be translated. `text` is an ICU message, and its id in a language’s file.',
  type: 'object',
  properties: {
    text: { type: 'string' },
    values: {
      type: 'object',
      additionalProperties: {
        anyOf: [
          { type: 'string' },
          { type: 'number' },
          PHRASE,
          { type: 'array', items: { anyOf: [{ type: 'string' }, PHRASE] } },
        ],
      },
    },
  },
  required: ['text'],
};

/** Checks that JSON Schema has no word for, such as trimming, are left out. */
const jsonSchemaOf = (schema: v.GenericSchema): JsonSchema => {
  const { $schema, ...rest } = toJsonSchema(schema, {
    errorMode: 'ignore',
    typeMode: 'input',
    target: 'draft-2020-12',
    overrideSchema: ({ valibotSchema }) => (valibotSchema === phraseSchema ? PHRASE : undefined),
  });
  return rest;
};

const contentOf = (schema: v.GenericSchema | 'bytes'): object =>
  schema === 'bytes'
    ? { 'application/octet-stream': {} }
    : { 'application/json': { schema: jsonSchemaOf(schema) } };

function operationOf(path: string, route: Route): object {
  const { about, access, query, body, answer, size, rate } = { ...DEFAULT_LIMITS, ...route };
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return {
    summary: about,
    tags: [path.split('/')[1]],
    security: access.visitor ? [] : [{ bearer: [] }, { cookie: [] }],
    'x-access': access,
    'x-limits': { bytes: size, perMinute: rate },
    parameters: [...inPath, ...inQuery],
    ...(body && { requestBody: { required: true, content: contentOf(body) } }),
    responses: {
      [answer ? 200 : 204]: { description: 'Done.', ...(answer && { content: contentOf(answer) }) },
      default: { $ref: '#/components/responses/refusal' },
    },
  };
}

/** `base` is the path that the server is under, with a closing slash. */
export function openApiDocument(version: string, base: string): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries(ROUTES)) {
    const [method, path] = name.split(' ');
    const operations = (paths[`/api/v1${path.replace(/:(\w+)/g, '{$1}')}`] ??= {});
    operations[method.toLowerCase()] = operationOf(path, route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Parlour', version },
    servers: [{ url: base.replace(/(.)\/$/, '$1') }],
    paths,
    components: {
      schemas: { phrase: PHRASE_SCHEMA },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: COOKIE },
      },
      responses: {
        refusal: {
          description: 'Refused, with the cause.',
          content: contentOf(
            v.object({ code: v.string(), message: v.string(), phrase: optionalPhrase }),
          ),
        },
      },
    },
  };
}
