import * as v from 'valibot';

export const text = (most = 200): v.GenericSchema<string> =>
  v.pipe(v.string('must be text'), v.maxLength(most, `can have at most ${most} characters`));
export const shaped = (pattern: RegExp, rule: string): v.GenericSchema<string> =>
  v.pipe(text(), v.regex(pattern, rule));

export const path = shaped(
  /^[\w@-][\w.@-]*(\/[\w@-][\w.@-]*)*$/,
  'must be a path inside the manifest’s folder, such as art/cover.svg',
);

/** An option becomes an attribute, so it cannot be one that the browser acts on. */
export const optionName = shaped(
  /^(?!(on[a-z]+|style|is|slot|id|class|assetsBase)$)[a-z][A-Za-z0-9]*$/,
  'must be a name in camel case that HTML has no use for',
);

/** The field at fault, and what it must be. */
export function faultOf(issue: v.BaseIssue<unknown>): string {
  const fault =
    issue.input === undefined
      ? 'is missing'
      : /^(must|can)/.test(issue.message)
        ? issue.message
        : `must be ${issue.expected}`;
  return `"${v.getDotPath(issue)?.slice(0, 80)}" ${fault}`;
}
