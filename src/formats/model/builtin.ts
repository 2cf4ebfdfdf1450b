import { BlockRegistry } from '../../blocks/registry.ts';

let names: ReadonlySet<string> | undefined;

/** Whether every world has a block of this name, orientation included. */
export function isBuiltin(name: string): boolean {
  return (names ??= new Set(new BlockRegistry().blocks.map((block) => block.name))).has(name);
}
