// The three ways in which the browser's own API is made to serve a game's files.

type Method = (...given: never[]) => unknown;

/** Changes the arguments of a method or a constructor, where the browser has it. */
export function mapArguments(
  owner: object | undefined,
  name: string,
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- a game passes anything
  map: (given: any[], self: any) => unknown[],
): void {
  const methods = owner as Record<string, Method> | undefined;
  if (!methods?.[name]) return;
  methods[name] = new Proxy(methods[name], {
    apply: (method, self, given) => Reflect.apply(method, self, map(given, self)),
    construct: (type, given, made) => Reflect.construct(type, map(given, undefined), made),
  });
}

/** Changes what is written to a property, and perhaps what is read from it. */
export function mapProperty<Owner extends object>(
  prototype: Owner,
  name: string,
  write: (value: string, self: Owner) => string,
  read = (value: string): string => value,
): void {
  const { get, set } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
  if (!get || !set) return;
  Object.defineProperty(prototype, name, {
    get(this: Owner) {
      return read(get.call(this));
    },
    set(this: Owner, value: unknown) {
      set.call(this, value == null ? value : write(String(value), this));
    },
  });
}

/** Gives an object these properties, also where it has read-only ones of those names. */
export function override(owner: object, values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
}
