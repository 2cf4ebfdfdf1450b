// Builds Minecraft worlds with ground in them.
import { Int8 } from 'nbtify';
import { modernChunk, named, pack, regionFile } from './minecraft-files.ts';

/** `blockAt` gets a height and the place in the chunk, and gives a name or `'air'`. */
export function filledChunk(
  x: number,
  z: number,
  sectionYs: number[],
  blockAt: (y: number, u: number, w: number) => string,
) {
  const sections = sectionYs.map((sectionY) => {
    const cells = Array.from({ length: 4096 }, (_, i) =>
      blockAt(16 * sectionY + (i >> 8), i & 15, (i >> 4) & 15),
    );
    const names = [...new Set(cells)];
    const data = pack(
      cells.map((name) => names.indexOf(name)),
      4,
      true,
    );
    return {
      Y: new Int8(sectionY),
      block_states: { palette: named(...names), ...(names.length > 1 && { data }) },
    };
  });
  return { x, z, root: { ...modernChunk(x, z), sections } };
}

/** A square of chunks from (x, z), with its top at y = 63. */
export function plain(x: number, z: number, side: number, top = 'grass_block') {
  const { root } = filledChunk(x, z, [0, 1, 2, 3], (y) => (y === 63 ? top : 'stone'));
  const places = Array.from({ length: side * side }, (_, i) => [x + (i % side), z + Math.floor(i / side)]);
  return regionFile(
    places.map(([u, w]) => ({ x: u, z: w, root: { ...modernChunk(u, w), sections: root.sections } })),
  );
}

/** One chunk with a floor up to y = 31 and a roof from 112 to 127. */
export function nether() {
  const blockAt = (y: number) => (y === 127 ? 'bedrock' : y < 32 || y >= 112 ? 'netherrack' : 'air');
  return regionFile([filledChunk(0, 0, [0, 1, 2, 3, 4, 5, 6, 7], blockAt)]);
}

export const folderOf = (files: Record<string, Uint8Array>) =>
  Object.entries(files).map(([path, bytes]) => new File([bytes.slice()], path, { lastModified: 1 }));
