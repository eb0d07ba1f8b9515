/** The text of a score in a result's `unit`, as translators get it. */
export const unitText = (unit: string): string =>
  `{score, plural, one {# ${unit.replace(/s$/, '')}} other {# ${unit}}}`;
