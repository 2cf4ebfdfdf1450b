// Maps a Minecraft block onto ours: its shape by the end of its name, and its material by the rest.
import { isBuiltin } from '../model/builtin.ts';
import { applyRules, MATCHES, STAND_INS } from './materials.ts';
import type { BlockState } from './state.ts';

export interface Mapped {
  block: string;
  fellBack: boolean;
}

/** The only properties that change what a block maps to. */
export const USED_PROPERTIES = ['facing', 'half', 'type', 'axis', 'open', 'lit', 'snowy'];

function mapMaterial(name: string): Mapped {
  const match = applyRules(MATCHES, name);
  const block = match ?? applyRules(STAND_INS, name) ?? 'stone';
  return isBuiltin(block) ? { block, fellBack: !match } : { block: 'stone', fellBack: true };
}

export function mapBlock({ name }: BlockState): Mapped {
  return mapMaterial(
    name
      .slice(name.indexOf(':') + 1)
      .slice(-100)
      .replace(/_(stairs|slab|fence)$/, ''),
  );
}
