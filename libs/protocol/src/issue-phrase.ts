import { phrase, type Phrase } from 'parlour/core';
import type * as v from 'valibot';

/** A schema's complaint in words for a person, if it is one that they can cause by what they type. */
export function phraseOfIssue(issue: v.BaseIssue<unknown>): Phrase | undefined {
  const { type, input, requirement, path } = issue;
  const most = Number(requirement);
  if (type === 'non_empty') return phrase('A text is needed here.');
  if (type === 'max_length')
    return typeof input === 'string'
      ? phrase('A text can have at most {most, plural, one {# character} other {# characters}}.', {
          most,
        })
      : phrase('A list can have at most {most, plural, one {# entry} other {# entries}}.', {
          most,
        });
  if (type === 'regex' && path?.at(-1)?.key === 'lang')
    return phrase('A language must be a tag such as "es".');
  if ((type === 'regex' || type === 'excludes') && /\p{Cc}/u.test(String(input)))
    return phrase('A text cannot hold control characters.');
}
