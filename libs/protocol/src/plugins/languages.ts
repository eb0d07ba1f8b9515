// A game's language files, as a host reads them without running them.
import { nearestLanguage, type Option, type Translate } from 'parlour/core';
import { filesOf, type Manifest } from './manifest.js';

const LONGEST_TEXT = 20_000;
const MOST_GAPS = 100;

/** The language that a built file is for, by its place. */
export const languageOfFile = (path: string): string | undefined =>
  /(?:^|\/)languages\/([\w-]+)(?:\.js|\.json|\/[^/]+)$/.exec(path)?.[1];

/** The file of a game's words in a language, or in the nearest that it has. */
export function gameLanguagePath(
  { tag, languages = [] }: Manifest,
  asked: string,
): string | undefined {
  const nearest = nearestLanguage(asked, languages);
  return nearest && `${tag}/languages/${nearest}.js`;
}

/** The language that one of a game's files is for. An earlier game may have a folder `languages` for ends of its own. */
export const languageOfGameFile = ({ languages }: Manifest, path: string): string | undefined =>
  languages?.find((language) => language === languageOfFile(path));

/** A game's files, less those for other languages than the nearest to this one. */
export function filesInLanguage(manifest: Manifest, asked: string): string[] {
  const nearest = nearestLanguage(asked, manifest.languages ?? []);
  return [...filesOf(manifest).keys()].filter(
    (path) => (languageOfGameFile(manifest, path) ?? nearest) === nearest,
  );
}

/** A stranger's translation must not grow without end when it is filled in. */
const isBounded = (text: unknown): boolean =>
  typeof text === 'string' && text.length <= LONGEST_TEXT && text.split(/[{#]/).length <= MOST_GAPS;

/** The translations in such a file, by `textId`. They are the JSON on its second line. Throws if it is broken. */
export function readLanguageScript(script: string): Record<string, string | undefined> {
  const entries = Object.entries(JSON.parse(script.split('\n')[1]) as object);
  return Object.fromEntries(entries.filter(([, text]) => isBounded(text)));
}

const mapValues = <Value>(
  table: Record<string, Value>,
  change: (value: Value) => Value,
): Record<string, Value> =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));

/** A manifest with all that people read of it translated. It is for showing, not for keeping. */
export function translatedManifest(manifest: Manifest, t: Translate): Manifest {
  const { title, description, help, options, content } = manifest;
  const labelled = <Part extends { label: string }>(part: Part): Part => ({
    ...part,
    label: t(part.label),
  });
  const option = (each: Option): Option =>
    labelled('values' in each ? { ...each, values: mapValues(each.values, t) } : each);
  return {
    ...manifest,
    title: t(title),
    description: t(description),
    help: help && t(help),
    options: options && mapValues(options, option),
    content: content && { ...content, fields: mapValues(content.fields, labelled) },
  };
}
