// What the editor edits, as plain data, and how that is read from an engine and put back.
import type { BlockDefinition, Engine, Settings, World, WorldConfig } from '../../index.ts';
import { along } from '../viewpoint.ts';

export type Effects = Record<string, boolean | Record<string, number> | undefined>;

/** A world config with three more keys. In a change, all that is left out stays as it is. */
export interface EditorData extends WorldConfig {
  hour?: number;
  dayLength?: number;
  effects?: Effects;
}

/** The engine, here or in another window. */
export interface EditorTarget {
  read(): Promise<EditorData>;
  /** Takes a change as JSON text. Rejects with the cause if it is refused. */
  apply(text: string): Promise<void>;
}

/** In blocks over the ground: less buries the player's feet, and more is not restored. */
const [MIN_CLEARANCE, MAX_CLEARANCE] = [1.6, 64];

/** Blocks that were edited since the world last had its config set. */
const editedBlocks = new WeakMap<World['config'], BlockDefinition[]>();

export function toJson(data: EditorData, indent?: number): string {
  const listed = (_: string, value: unknown): unknown =>
    ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value;
  return JSON.stringify(data, listed, indent);
}

/** `null` if it is no JSON object, even without its comments and last commas. */
function parse(text: string): EditorData | null {
  try {
    const bare = text.replace(/("(?:[^"\\]|\\.)*")|\/\/.*|\/\*[^]*?\*\/|[^\S \n]/g, '$1');
    const data: unknown = JSON.parse(bare.replace(/("(?:[^"\\]|\\.)*")|,(?=\s*[\]}])/g, '$1'));
    return typeof data === 'object' && !Array.isArray(data) ? data : null;
  } catch {
    return null;
  }
}

function effectsOf({ settings: { effects } }: Engine): Effects {
  return typeof effects === 'object' ? (effects as Effects) : {};
}

/** A camera that was in the open, and that the new ground has buried, comes up to the height that it had over it. */
async function reshape({ world, camera }: Engine, config: WorldConfig): Promise<void> {
  const clearance = (): number => {
    const [x, y, z] = camera.position;
    return y - 1 - (world.surfaceAt(x, z) ?? -Infinity);
  };
  const before = clearance();
  await world.setConfig(config);
  const after = clearance();
  if (before < 0 || after >= MIN_CLEARANCE || after >= before) return;
  camera.position = along(camera.position, [0, 1, 0], Math.min(before, MAX_CLEARANCE) - after);
}

/** Every value goes through the engine's own checks, and none is ever run or shown as markup. */
export function targetOf(engine: Engine): EditorTarget {
  return {
    async read() {
      const { world, hour, dayLength } = engine;
      const blocks = editedBlocks.get(world.config) ?? world.config.blocks;
      return structuredClone({ ...world.config, blocks, hour, dayLength, effects: effectsOf(engine) });
    },
    async apply(text) {
      const { world } = engine;
      const data = parse(text);
      // The engine says best what is wrong with it.
      if (!data) return world.setConfig(text);
      const { hour, dayLength, effects, ...config } = data;
      const keys = Object.keys(config).join();
      if (keys === 'blocks') {
        world.addBlocks(config.blocks!);
        editedBlocks.set(world.config, config.blocks!);
      } else if (keys !== '') await reshape(engine, config);
      if (effects !== undefined) engine.configure({ effects: effects as Settings['effects'] });
      if (hour !== undefined) engine.hour = hour;
      if (dayLength !== undefined) engine.dayLength = dayLength;
    },
  };
}
