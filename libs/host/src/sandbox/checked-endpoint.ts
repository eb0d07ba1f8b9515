import { RateLimit } from '#protocol';
import type { Endpoint } from 'comlink';
import { LIMITS } from 'parlour/core';

/** A record at its limit, with what goes around it. */
const LARGEST_MESSAGE = LIMITS.size + 100_000;
const DEEPEST = 32;

/** A slow device may take messages in below any rate, and still be buried under the work. */
const MOST_UNANSWERED = 200;

/** About a message's length as JSON; endless for what is not plain data, or is too large to go on counting. */
function sizeOf(value: unknown, room: number, depth = 0): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || !value || value instanceof Blob) return 4;
  const plain = Array.isArray(value)
    ? value.length <= room
    : Object.getPrototypeOf(value) === Object.prototype;
  if (!plain || depth > DEEPEST) return Infinity;
  let size = 2;
  for (const item of Array.isArray(value) ? value : Object.entries(value).flat()) {
    size += sizeOf(item, room - size, depth + 1);
    if (size > room) return Infinity;
  }
  return size;
}

interface Call {
  id?: unknown;
  type?: unknown;
  path?: unknown;
  argumentList?: unknown;
}

/**
 * Stands between a stranger's port and comlink, which would otherwise read, write or call any
 * property that a message names. Only plain calls of the listed methods pass, within limits of
 * size and rate. `overrun` is called if refused messages keep coming.
 */
export function checkedEndpoint(
  port: MessagePort,
  methods: string[],
  overrun: () => void,
): Endpoint {
  const messages = new RateLimit(1000, 200);
  const characters = new RateLimit(10 * LARGEST_MESSAGE, 4 * LARGEST_MESSAGE);
  const refusals = new RateLimit(200, 2);
  let unanswered = 0;

  function faultOf(call: Call): string | undefined {
    if (!messages.spend() || unanswered >= MOST_UNANSWERED) return 'there are too many';
    const { id, type, path, argumentList } = call;
    const wellFormed =
      typeof id === 'string' &&
      type === 'APPLY' &&
      Array.isArray(path) &&
      path.length === 1 &&
      methods.includes(path[0] as string) &&
      Array.isArray(argumentList) &&
      argumentList.length < 10 &&
      [...argumentList].every((argument: Call | null) => argument?.type === 'RAW');
    if (!wellFormed) return 'it is not a call that the host offers';
    const size = sizeOf(call, LARGEST_MESSAGE);
    if (size > LARGEST_MESSAGE) return 'it is over 5 MB, or is not plain data';
    return characters.spend(size) ? undefined : 'there are too many';
  }

  return {
    postMessage(answer) {
      unanswered--;
      port.postMessage(answer);
    },
    addEventListener(_, listener) {
      port.onmessage = (event: MessageEvent<Call | null>) => {
        const call = event.data ?? {};
        const fault = faultOf(call);
        if (!fault) {
          unanswered++;
          return (listener as EventListener)(event);
        }
        if (!refusals.spend()) return overrun();
        // In comlink's own form, so that the caller's promise is rejected.
        const error = { name: 'ParlourError', message: `The message was refused: ${fault}.` };
        if (typeof call.id === 'string')
          port.postMessage({
            id: call.id,
            type: 'HANDLER',
            name: 'throw',
            value: { isError: true, value: error },
          });
      };
    },
    removeEventListener: () => (port.onmessage = null),
  };
}
