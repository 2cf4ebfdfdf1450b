// What the editor edits, as plain data.
import type { WorldConfig } from '../../index.ts';
import type { Page } from '../page.ts';
import type { Switches } from '../preferences.ts';

export type Effects = Record<string, boolean | Record<string, number> | undefined>;

export interface Light {
  hour?: number;
  dayLength?: number;
  effects?: Effects;
}

/** A world config with three more keys. In a change, all that is left out stays as it is. */
export type EditorData = WorldConfig & Light;

/** The engine, here or in another window. A change that is refused rejects with the cause. */
export interface EditorTarget {
  read(): Promise<EditorData>;
  /** Blocks, tiles and effects are changed by name. Any other key of a config replaces the whole terrain. */
  apply(change: EditorData): Promise<void>;
  /** Takes the text of a file, whose effects replace all that are set. */
  import(text: string): Promise<void>;
  revert(): Promise<void>;
}

export function toJson(data: unknown, indent?: number): string {
  const listed = (_: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
  return JSON.stringify(data, listed, indent);
}

export function applyLight({ engine, session: { look } }: Page, { hour, dayLength, effects }: Light): void {
  // A file can also turn all effects on or off, which is no part of a world's look.
  if (typeof effects === 'object' && effects !== null) look.adjust(effects as Switches);
  else if (effects !== undefined) engine.configure({ effects });
  if (hour !== undefined) engine.hour = hour;
  if (dayLength !== undefined) look.setDayLength(dayLength);
}
