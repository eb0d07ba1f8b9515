import { fillIn, type TextValues } from './fill-in.js';

/** Why a move was not made. It is an expected answer, so it is a value and is never thrown. */
export interface Refusal {
  ok: false;
  code: string;
  message: string;
  /** What was filled into the message, so that an element can say it in other words. */
  values?: TextValues;
}

/** Whether what `play` gave is a refusal, and not a state. */
export function isRefusal(answer: unknown): answer is Refusal {
  return (answer as Refusal | null)?.ok === false;
}

/** Makes `refuse(code, values)` from a game's table of messages. */
export function refusalsFrom<Code extends string>(
  messages: Record<Code, string>,
): (code: Code, values?: TextValues) => Refusal {
  return (code, values) => ({
    ok: false,
    code,
    message: fillIn(messages[code], values),
    ...(values && { values }),
  });
}
