import { jsonFault, ParlourError, phrase } from 'parlour/core';
import * as v from 'valibot';

type Kind = 'backup' | 'results';

/** `cause` is a diagnosis of the file's insides, which stays in English. */
const FAULTS = {
  backup: {
    foreign: () => phrase('This backup cannot be read: it is not a Parlour backup.'),
    newer: () =>
      phrase(
        'This backup cannot be read: it was made by a newer Parlour, so update this one first.',
      ),
    damaged: (cause: string) =>
      phrase('This backup cannot be read: it is cut short or damaged, and {cause}.', { cause }),
    other: (cause: string) => phrase('This backup cannot be read: {cause}.', { cause }),
  },
  results: {
    foreign: () => phrase('This results file cannot be read: it is not a Parlour results file.'),
    newer: () =>
      phrase(
        'This results file cannot be read: it was made by a newer Parlour, so update this one first.',
      ),
    damaged: (cause: string) =>
      phrase('This results file cannot be read: it is cut short or damaged, and {cause}.', {
        cause,
      }),
    other: (cause: string) => phrase('This results file cannot be read: {cause}.', { cause }),
  },
};

export const faultyFile = (
  kind: Kind,
  fault: keyof (typeof FAULTS)[Kind],
  cause = '',
): ParlourError => new ParlourError(`bad-${kind}`, FAULTS[kind][fault](cause));

export const unreadable = (kind: Kind, cause: string): ParlourError =>
  faultyFile(kind, 'other', cause);

export function parseJson(kind: Kind, text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    const ours = text.slice(0, 200).includes('"parlour"');
    throw ours ? faultyFile(kind, 'damaged', jsonFault(text)) : faultyFile(kind, 'foreign');
  }
}

/** Refuses a file that is of another kind, or of a format later than this build knows. */
export function checkKind(kind: Kind, newestFormat: number, file: unknown): void {
  const { parlour, format } = (file ?? {}) as { parlour?: unknown; format?: unknown };
  if (parlour !== kind) throw faultyFile(kind, 'foreign');
  if (!Number.isInteger(format) || Number(format) < 1)
    throw unreadable(kind, 'its format is unknown');
  if (Number(format) > newestFormat) throw faultyFile(kind, 'newer');
}

export function parseAs<Schema extends v.GenericSchema>(
  kind: Kind,
  place: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  if (success) return output;
  throw unreadable(
    kind,
    `${[place, v.getDotPath(issues[0])].filter(Boolean).join('.')} is missing or wrong`,
  );
}
