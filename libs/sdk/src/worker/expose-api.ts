import { expose, type Endpoint } from 'comlink';
import { asParlourError } from 'parlour/core';

type Method = (...given: never[]) => unknown;

/** Offers methods to a `WorkerClient`. Errors go as plain objects, since comlink drops an error's code. */
export function exposeApi<Api extends Record<keyof Api, Method>>(
  api: Api,
  endpoint: Endpoint,
): void {
  const methods = Object.entries<Method>(api).map(([key, method]) => [
    key,
    (...given: never[]) => {
      try {
        return method(...given);
      } catch (thrown) {
        const { name, code, message, phrase } = asParlourError(thrown);
        throw { name, code, message, phrase };
      }
    },
  ]);
  expose(Object.fromEntries(methods), endpoint);
}
