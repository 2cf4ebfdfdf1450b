// Writes a Sponge schematic of version 2, which more programs read than version 3.
import { Gzip } from 'fflate';
import { Int16, Int32, write as writeNbt } from 'nbtify';
import { DATA_VERSION } from '../../blocks/minecraft/catalogue.ts';
import { concat } from '../container/data.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit } from '../limits.ts';
import { isBuiltin } from '../model/builtin.ts';
import { colorOf } from './materials.ts';
import { createNamer, isOfBlockSet } from './minecraft-names.ts';
import { COPIED, type Writer } from './region.ts';

/** Minecraft 1.20.4, which has all that our own blocks are written as. */
const OLDEST_VERSION = 3700;
const MAX_SIDE = 65535;
const PIECE_BYTES = 2 ** 18;

function varints(ids: Uint16Array, indices: Uint16Array): Int8Array {
  const largest = indices.reduce((a, b) => Math.max(a, b));
  const bytes = new Int8Array(ids.length * (largest < 2 ** 7 ? 1 : largest < 2 ** 14 ? 2 : 3));
  let at = 0;
  for (let cell = 0; cell < ids.length; cell++) {
    let index = indices[ids[cell]];
    for (; index > 127; index >>= 7) bytes[at++] = index | 128;
    bytes[at++] = index;
  }
  return bytes.subarray(0, at);
}

async function gzip(bytes: Uint8Array, task: Task): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array[] = [];
  const stream = new Gzip({ mtime: 0 }, (piece) => pieces.push(piece));
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    await task.pace(COPIED + ((1 - COPIED) * at) / bytes.length);
  }
  return concat(pieces);
}

export const write: Writer = async ({ size, ids, blocks, registry }, task) => {
  checkLimit(Math.max(...size), MAX_SIDE, 'blocks along one side');
  const stateOf = createNamer(registry);
  const states = new Map([['minecraft:air', 0]]);
  // What sponge.ts needs to give back our own blocks.
  const exact = [{ State: 'minecraft:air', Entry: '"air"' }];
  const [stateIndices, exactIndices] = [new Uint16Array(65536), new Uint16Array(65536)];
  for (const block of blocks) {
    const state = stateOf(block);
    if (!states.has(state)) states.set(state, states.size);
    stateIndices[block.id] = states.get(state)!;
    exactIndices[block.id] =
      exact.push({
        State: state,
        Entry: JSON.stringify(
          isOfBlockSet(block, registry)
            ? null
            : isBuiltin(block.name)
              ? block.name
              : colorOf(block, registry),
        ),
      }) - 1;
    await task.pace(COPIED);
  }
  const root = {
    Version: new Int32(2),
    DataVersion: new Int32(
      blocks.some((block) => isOfBlockSet(block, registry)) ? DATA_VERSION : OLDEST_VERSION,
    ),
    Width: new Int16(size[0]),
    Height: new Int16(size[1]),
    Length: new Int16(size[2]),
    Offset: new Int32Array(3),
    PaletteMax: new Int32(states.size),
    Palette: Object.fromEntries([...states].map(([state, index]) => [state, new Int32(index)])),
    BlockData: varints(ids, stateIndices),
    BlockEntities: [],
    Metadata: {
      Voxelith: {
        Size: size.map((side) => new Int32(side)),
        Palette: exact,
        Data: varints(ids, exactIndices),
      },
    },
  };
  return gzip(await writeNbt(root, { rootName: 'Schematic', endian: 'big', compression: null }), task);
};
