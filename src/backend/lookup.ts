import type { Kernel } from './program.ts';

/** A shader's resource, from those that the back end has `builtIn`, or else the draw's `own`, or else the `shared`. */
export function findResource<T>(
  { label }: Pick<Kernel, 'label'>,
  name: string,
  shared: object,
  own: object | undefined,
  builtIn: object | undefined,
): T {
  type Named = Record<string, T> | undefined;
  const resource = (builtIn as Named)?.[name] ?? (own as Named)?.[name] ?? (shared as Named)![name];
  if (!resource) throw new Error(`The shader ${label} needs "${name}".`);
  return resource;
}
