// A game's `content`. The Vite plugin loads this before anything is built, so it imports no other project's code.
import type { Content } from 'parlour/core';
import * as v from 'valibot';
import { faultOf, optionName, path, text } from './manifest-parts.js';

const upTo = (least: number, most: number): v.GenericSchema<number | undefined> => {
  const rule = `must be a whole number from ${least} to ${most}`;
  return v.optional(
    v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule)),
  );
};

const KINDS = 'must list text, picture or sound';

const contentField = v.object({
  label: text(),
  takes: v.pipe(
    v.array(v.picklist(['text', 'picture', 'sound'], 'must be text, picture or sound'), KINDS),
    v.minLength(1, KINDS),
  ),
  least: upTo(0, 12),
  most: upTo(1, 12),
  unique: v.optional(v.boolean()),
  longestWord: upTo(1, 200),
  spelled: upTo(1, 200),
});

export const contentSchema = v.object({
  fields: v.record(optionName, contentField),
  least: upTo(1, 1000),
  options: v.optional(v.array(optionName)),
  files: v.optional(v.array(path)),
});

export interface ContentOwner {
  content?: unknown;
  options?: Record<string, { kind: string }>;
  /** The names that its `asset()` knows. */
  files: string[];
}

/** Why the studio could not use a game's `content`. A portal drops such a one silently, so authors' tools ask. */
export function contentFault({ content, options = {}, files }: ContentOwner): string | undefined {
  if (content === undefined) return;
  const { issues } = v.safeParse(v.object({ content: contentSchema }), { content });
  if (issues) return faultOf(issues[0]);
  const declared = content as Content;
  const fields = Object.entries(declared.fields);
  const [unfillable] = fields.find(([, { least = 1, most = 1 }]) => least > most) ?? [];
  const option = declared.options?.find((name) => name === 'set' || !Object.hasOwn(options, name));
  const file = declared.files?.find((name) => !files.includes(name));
  if (!fields.length) return '"content.fields" must have a field';
  if (unfillable) return `"content.fields.${unfillable}.least" cannot be more than its "most"`;
  if (!('holdsSet' in { ...options.set }))
    return '"content" needs "set: setOption" among the rules’ options';
  if (option) return `"content.options" names "${option}", which is no option to choose`;
  if (file) return `"content.files" names "${file}", which is none of the game’s files`;
}
