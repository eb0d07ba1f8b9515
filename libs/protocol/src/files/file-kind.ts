import { jsonFault, ParlourError } from 'parlour/core';
import * as v from 'valibot';

type Kind = 'backup' | 'results';

const NAMES: Record<Kind, string> = { backup: 'backup', results: 'results file' };

export function unreadable(kind: Kind, cause: string): ParlourError {
  return new ParlourError(`bad-${kind}`, `This ${NAMES[kind]} cannot be read: ${cause}.`);
}

export function parseJson(kind: Kind, text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    const ours = text.slice(0, 200).includes('"parlour"');
    throw unreadable(
      kind,
      ours
        ? `it is cut short or damaged, and ${jsonFault(text)}`
        : `it is not a Parlour ${NAMES[kind]}`,
    );
  }
}

/** Refuses a file that is of another kind, or of a format later than this build knows. */
export function checkKind(kind: Kind, newestFormat: number, file: unknown): void {
  const { parlour, format } = (file ?? {}) as { parlour?: unknown; format?: unknown };
  if (parlour !== kind) throw unreadable(kind, `it is not a Parlour ${NAMES[kind]}`);
  if (!Number.isInteger(format) || Number(format) < 1)
    throw unreadable(kind, 'its format is unknown');
  if (Number(format) > newestFormat)
    throw unreadable(kind, 'it was made by a newer Parlour, so update this one first');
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
