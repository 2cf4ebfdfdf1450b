// Users get handles, which have an object's public members and no others. What is not there cannot be relied on.

type Members = Record<PropertyKey, unknown>;
type Method = (...given: unknown[]) => unknown;

/** A handle's way to its object. It is a function, so that a framework's reactive proxy does not reach behind it. */
const INNER = Symbol.for('voxelith.inner');

/** For each class: the prototype of its handles, and the names of their methods. */
const kinds = new Map<unknown, { prototype: object; methods: string[] }>();
const handles = new WeakMap<object, object>();

/** The object behind a handle. Any other value comes back as it is. */
export function innerOf<T = unknown>(value: unknown): T {
  return (
    typeof value === 'object' ? ((value as { [INNER]?: () => T } | null)?.[INNER]?.() ?? value) : value
  ) as T;
}

/** Each handle has methods of its own, so that they still work when destructured or passed as listeners. */
function bound(inner: Record<string, Method>, key: string): Method {
  return (...given) => {
    for (let i = 0; i < given.length; i++) given[i] = innerOf(given[i]);
    return handleOf(inner[key](...given));
  };
}

/** The one handle of an object whose class has been exposed. Any other value comes back as it is. */
export function handleOf<T>(value: T): T {
  const kind = typeof value === 'object' && kinds.get(value?.constructor);
  if (!kind) return value;
  const inner = value as Record<string, Method>;
  if (!handles.has(inner)) {
    const handle: object = Object.create(kind.prototype, { [INNER]: { value: () => inner } });
    for (const key of kind.methods)
      Object.defineProperty(handle, key, { value: bound(inner, key), writable: true, configurable: true });
    handles.set(inner, Object.isSealed(inner) ? Object.seal(handle) : handle);
  }
  return handles.get(inner) as T;
}

function descriptorOf(prototype: object | null, key: string): PropertyDescriptor {
  if (!prototype) return {};
  return (
    Object.getOwnPropertyDescriptor(prototype, key) ?? descriptorOf(Object.getPrototypeOf(prototype), key)
  );
}

/**
 * Names the public members of a class: all those of `Public`. One can be assigned only if the class has a setter
 * for it. Arguments and results that are handles, or should be, are exchanged on their way through. `onOwnMember`
 * hears when a program gives a handle a member of its own.
 */
export function expose<Public>(
  name: string,
  type: abstract new (...parts: never[]) => Public,
  members: Record<keyof Public, 1>,
  onOwnMember?: (key: PropertyKey) => void,
): void {
  const prototype = Object.defineProperty({}, Symbol.toStringTag, { value: name });
  if (onOwnMember) {
    // Only an assignment that no member takes gets this far up the chain.
    const set: ProxyHandler<object>['set'] = (...assignment) => {
      onOwnMember(assignment[1]);
      return Reflect.set(...assignment);
    };
    Object.setPrototypeOf(prototype, new Proxy({}, { set }));
  }
  const methods: string[] = [];
  for (const key of Object.keys(members)) {
    const { value: isMethod, set: isAssignable } = descriptorOf(type.prototype, key);
    function get(this: object): unknown {
      return handleOf(innerOf<Members>(this)[key]);
    }
    function set(this: object, value: unknown): void {
      innerOf<Members>(this)[key] = innerOf(value);
    }
    if (isMethod) methods.push(key);
    else Object.defineProperty(prototype, key, { get, set: isAssignable && set, configurable: true });
  }
  kinds.set(type, { prototype, methods });
}
