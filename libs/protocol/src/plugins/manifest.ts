import { jsonFault, ParlourError, phrase, type OptionSpecs, type Phrase } from 'parlour/core';
import * as v from 'valibot';
import { contentSchema } from './content-schema.js';
import { faultOf, optionName, path, shaped, text } from './manifest-parts.js';

const API = 1;

const hash = shaped(/^sha256-[A-Za-z0-9+/]{43}=$/, 'must be "sha256-" and a hash in base64');
const values = v.record(text(), text());
const described = {
  label: text(),
  cosmetic: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  advanced: v.optional(v.boolean()),
  // An earlier manifest could hold anything under this name.
  when: v.fallback(
    v.optional(v.record(v.string(), v.array(v.union([v.string(), v.number(), v.boolean()])))),
    undefined,
  ),
};

const option = v.variant(
  'kind',
  [
    v.object({
      ...described,
      kind: v.literal('integer'),
      default: v.number(),
      min: v.number(),
      max: v.number(),
    }),
    v.object({ ...described, kind: v.literal('flag'), default: v.literal(false) }),
    v.object({ ...described, kind: v.literal('text'), default: text() }),
    v.object({ ...described, kind: v.literal('choice'), default: text(), values }),
    v.object({ ...described, kind: v.literal('list'), default: v.array(text()), values }),
    v.object({ ...described, kind: v.literal('data'), default: v.null() }),
  ],
  'must be integer, flag, text, choice, list or data',
);

const wrapped = v.object({
  contents: path,
  score: v.optional(text()),
  end: v.optional(text()),
  size: v.optional(v.object({ width: v.number(), height: v.number() })),
});

/** The JSON Schema in the package is made from this, and `tools/package/manifest-schema.ts` describes each field. */
export const manifestSchema = v.object({
  api: v.literal(API),
  id: shaped(/^[a-z][a-z0-9-]{0,63}$/, 'must be lower-case letters, digits and hyphens'),
  version: shaped(/\S/, 'cannot be empty'),
  title: shaped(/\S/, 'cannot be empty'),
  description: text(),
  tag: shaped(
    /^(?!parlour-)[a-z][a-z0-9]*(-[a-z0-9]+)+$/,
    'must be a custom element’s name, with a hyphen, that does not begin with parlour-',
  ),
  script: path,
  ranking: v.optional(v.picklist(['high', 'low'], 'must be high or low')),
  rules: v.optional(path),
  // An earlier manifest could hold anything under this name.
  online: v.fallback(v.optional(v.boolean()), undefined),
  files: v.optional(v.record(path, hash, 'must map paths to hashes')),
  // An earlier manifest could hold anything under this name.
  unhashed: v.fallback(v.optional(v.array(path)), undefined),
  // So could this.
  languages: v.fallback(v.optional(v.array(text())), undefined),
  options: v.optional(v.record(optionName, option, 'must map names to options')),
  // An earlier manifest could hold anything under this name.
  content: v.fallback(v.optional(contentSchema), undefined),
  // So could this.
  wrapped: v.fallback(v.optional(wrapped), undefined),
  cover: v.optional(path),
  help: v.optional(text(10_000)),
  author: v.optional(text()),
  license: v.optional(text()),
  integrity: v.optional(hash),
});

export type Manifest = Omit<v.InferOutput<typeof manifestSchema>, 'options'> & {
  options?: OptionSpecs;
};

/** Only a wrapped game can be without. */
export const hasScores = ({ rules, ranking }: Manifest): boolean => !!(rules || ranking);

const broken = (cause: string): ParlourError =>
  new ParlourError('bad-manifest', phrase('The manifest is broken: {cause}.', { cause }));

function parseJson(json: string): unknown {
  if (json.length > 1_000_000) throw broken('it is over 1 MB');
  try {
    return JSON.parse(json.trim());
  } catch {
    throw broken(`it is not JSON, since ${jsonFault(json)}`);
  }
}

/** Checks a manifest, or its JSON text. Throws a `ParlourError` that names the field at fault. */
export function readManifest(input: unknown): Manifest {
  const given = typeof input === 'string' ? parseJson(input) : input;
  if (typeof given !== 'object' || !given || Array.isArray(given))
    throw broken('it must be a JSON object');
  if ('api' in given && typeof given.api === 'number' && given.api !== API) {
    throw new ParlourError(
      'wrong-api',
      phrase('The plugin is for api {needed}, and this Parlour has api {own}.', {
        needed: given.api,
        own: API,
      }),
    );
  }
  const { success, output, issues } = v.safeParse(manifestSchema, given, { abortEarly: true });
  if (!success) throw broken(faultOf(issues[0]));
  // One that names its contents is meant as ours, and its fault is told.
  if (!output.wrapped && (given as { wrapped?: { contents?: unknown } }).wrapped?.contents)
    throw broken(faultOf(v.safeParse(v.object({ wrapped }), given).issues![0]));
  if (!hasScores(output) && !output.wrapped)
    throw broken('without "rules" it needs "ranking": high or low');
  // A field that was ignored is left out, so that a manifest is the same once it is stored.
  return JSON.parse(JSON.stringify(output)) as Manifest;
}

/** Every file of a plugin but its manifest, each with its hash where the manifest gives one. */
export function filesOf({
  script,
  integrity,
  rules,
  cover,
  files,
  unhashed = [],
}: Manifest): Map<string, string | undefined> {
  const paths = new Map<string, string | undefined>();
  for (const path of [script, rules, cover, ...unhashed]) if (path) paths.set(path, undefined);
  for (const [path, hash] of Object.entries(files ?? {})) paths.set(path, hash);
  return integrity ? paths.set(script, integrity) : paths;
}

/** Why a game cannot join these others. */
export function clashOf(manifest: Manifest, others: Manifest[]): Phrase | undefined {
  for (const field of ['id', 'tag'] as const) {
    const other = others.find((candidate) => candidate[field] === manifest[field]);
    if (other)
      return phrase(
        field === 'id'
          ? 'The id "{name}" is taken by {title}.'
          : 'The tag "{name}" is taken by {title}.',
        { name: manifest[field], title: other.title },
      );
  }
}

const LARGEST_SCRIPT = 5_000_000;
export const LARGEST_PLUGIN = 200_000_000;

export const largestFor = ({ script, rules }: Manifest, path: string): number =>
  path === script || path === rules ? LARGEST_SCRIPT : LARGEST_PLUGIN;
