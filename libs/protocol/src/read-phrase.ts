// A phrase may come from a stranger's plugin, a file or the network.
import { inEnglish, type Phrase } from 'parlour/core';

/** `size` is the characters of its JSON, and of its English. `work` is those that formatting it could write. */
const MOST = { depth: 6, size: 2000, work: 200_000 };

/** A gap named `__proto__`, also one that is put together from cases, has a value in every phrase. */
const INHERITED_GAP = /_[_{}]/;

/** Gives a phrase that is safe to keep and to format, and nothing for anything else. */
export function readPhrase(given: unknown): Phrase | undefined {
  let work = 0;

  /** `times` is how often the texts around a value could repeat it. */
  function isValue(value: unknown, times: number, depth: number): boolean {
    if (typeof value === 'string' || Number.isFinite(value))
      return (work += times * (String(value).length + 1)) <= MOST.work;
    if (depth > MOST.depth) return false;
    if (Array.isArray(value))
      return (
        value.length <= MOST.size &&
        isValue('', times, depth) &&
        [...value].every((item) => typeof item !== 'number' && isValue(item, times, depth + 1))
      );
    const { text, values = {}, ...others } = Object(value) as Phrase;
    if (typeof text !== 'string' || INHERITED_GAP.test(text) || Object.keys(others).length)
      return false;
    const repeats = times * text.split(/[{#]/).length;
    return (
      values?.constructor === Object &&
      [text, ...Object.values(values)].every((inner) => isValue(inner, repeats, depth + 1))
    );
  }

  const said = given as Phrase | undefined;
  const isSound =
    said?.text &&
    isValue(said, 1, 1) &&
    JSON.stringify(said).length <= MOST.size &&
    inEnglish(said).length <= MOST.size;
  return isSound ? said : undefined;
}
