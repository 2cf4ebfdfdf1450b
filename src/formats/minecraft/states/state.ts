import { damaged } from '../../errors.ts';
import { asCompound } from '../nbt/tags.ts';

export type Properties = Readonly<Record<string, unknown>>;

/** A Minecraft block. Its name has no `minecraft:` in front. */
export interface BlockState {
  name: string;
  properties: Properties;
}

/** From text such as `minecraft:oak_stairs[facing=north,half=top]`. */
export function parseState(text: string): BlockState {
  const [name, list = ''] = text.split(/[[\]]/, 2);
  return {
    name: name
      .trim()
      .toLowerCase()
      .replace(/^minecraft:/, ''),
    properties: Object.fromEntries(
      list.split(',', 64).map((pair) => pair.split('=', 2).map((part) => part.trim())),
    ),
  };
}

/** From a palette's entry: `{ Name, Properties }`, `{ id, properties }`, `{ "": name }` or plain text. */
export function stateOfTag(tag: unknown): BlockState {
  const entry = asCompound(tag);
  const text = entry ? (entry.Name ?? entry.id ?? entry['']) : tag;
  if (typeof text !== 'string') return damaged('an entry of its palette has no name');
  const state = parseState(text);
  return {
    name: state.name,
    properties: asCompound(entry?.Properties ?? entry?.properties) ?? state.properties,
  };
}
