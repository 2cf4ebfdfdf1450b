// Users get handles, which have an object's public members and no others. What is not there cannot be relied on.

type Members = Record<PropertyKey, unknown>;

/** A handle's way to its object. It is a function, so that a framework's reactive proxy does not reach behind it. */
const INNER = Symbol.for('voxelith.inner');

/** The prototype of the handles of each class. */
const kinds = new Map<unknown, object>();
const handles = new WeakMap<object, object>();

/** The object behind a handle. Any other value comes back as it is. */
export function innerOf<T = unknown>(value: unknown): T {
  return ((value as { [INNER]?: () => T } | null | undefined)?.[INNER]?.() ?? value) as T;
}

/** The one handle of an object whose class has been exposed. Any other value comes back as it is. */
export function handleOf<T>(value: T): T {
  const kind = kinds.get(value?.constructor);
  if (!kind) return value;
  if (!handles.has(value!)) {
    const handle: object = Object.create(kind, { [INNER]: { value: () => value } });
    handles.set(value!, Object.isSealed(value) ? Object.seal(handle) : handle);
  }
  return handles.get(value!) as T;
}

/**
 * Names the public members of a class: all those of `Public`. One can be assigned only if the class has a setter
 * for it. Arguments and results that are handles, or should be, are exchanged on their way through.
 */
export function expose<Public>(
  name: string,
  type: abstract new (...parts: never[]) => Public,
  members: Record<keyof Public, 1>,
): void {
  const kind = { [Symbol.toStringTag]: name };
  for (const key of Object.keys(members)) {
    const { value: isMethod, set: isAssignable } = Object.getOwnPropertyDescriptor(type.prototype, key) ?? {};
    function call(this: object, ...given: unknown[]): unknown {
      const inner = innerOf<Record<string, (...given: unknown[]) => unknown>>(this);
      return handleOf(inner[key](...given.map(innerOf)));
    }
    function get(this: object): unknown {
      return handleOf(innerOf<Members>(this)[key]);
    }
    function set(this: object, value: unknown): void {
      innerOf<Members>(this)[key] = innerOf(value);
    }
    Object.defineProperty(
      kind,
      key,
      isMethod ? { value: call, writable: true } : { get, set: isAssignable && set },
    );
  }
  kinds.set(type, kind);
}
