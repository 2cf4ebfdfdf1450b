import type { BlockRegistry } from '../../../blocks/registry.ts';
import { coarseVoxel } from '../../../voxel/coarse.ts';
import type { TableWriter } from '../../classic/table/writer.ts';
import type { Drawing } from '../config.ts';
import * as G from '../layout.ts';

/** Returns where its record starts. `at` is its place in the config. */
export function writeModel(
  writer: TableWriter,
  registry: BlockRegistry,
  at: string,
  { key, layers }: Drawing,
  sink: number,
): number {
  const blocks = new Map<string, number>();
  for (const [letter, name] of Object.entries(key)) {
    const voxel = writer.voxel(name, `${at}.key`);
    const block = registry.blocks[registry.id(name)];
    const turned = [1, 2, 3].map((turns) => writer.voxel(registry.turned(block, turns), `${at}.key`));
    blocks.set(letter, writer.append([voxel, ...turned, coarseVoxel(voxel)]));
  }
  const width = Math.max(...layers.flat().map((row) => [...row].length), 1);
  const depth = Math.max(...layers.map((rows) => rows.length), 1);
  const words = new Int32Array(G.MODEL_CELLS + width * layers.length * depth);
  words.set([width, layers.length, depth], G.MODEL_SIZE);
  words[G.MODEL_SINK] = sink;
  layers.forEach((rows, y) =>
    rows.forEach((row, z) =>
      [...row].forEach(
        (letter, x) => (words[G.MODEL_CELLS + (x + z * width) * layers.length + y] = blocks.get(letter) ?? 0),
      ),
    ),
  );
  return writer.append(words);
}
