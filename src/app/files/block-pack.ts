import type { Atlas } from '../../formats/index.ts';
import type { BlockDefinition } from '../../index.ts';

/** A user's JSON file. The engine checks the definitions themselves. */
export interface BlockPack {
  blocks?: BlockDefinition[];
  /** Names of the picture's tiles, row by row. `null` skips one. */
  tiles?: (string | null)[];
  tileSize?: number;
}

const KEYS = ['blocks', 'tiles', 'tileSize'];

/** Takes `{ blocks, tiles, tileSize }`, or the list of blocks alone. */
export function parseBlockPack(text: string): BlockPack {
  const value: unknown = JSON.parse(text);
  const pack = (Array.isArray(value) ? { blocks: value } : value) as BlockPack;
  const unknown = Object.keys(pack).find((key) => !KEYS.includes(key));
  if (unknown !== undefined)
    throw new Error(`It has the key "${unknown.slice(0, 40)}". Allowed: ${KEYS.join(', ')}.`);
  const { tiles = [] } = pack;
  if (!Array.isArray(tiles) || tiles.some((name) => name !== null && typeof name !== 'string'))
    throw new Error('"tiles" must be a list of names.');
  return pack;
}

function layerOf(tile: Uint8Array): BlockDefinition['layer'] {
  const alphas = tile.filter((_, i) => i % 4 === 3);
  if (alphas.some((alpha) => alpha > 0 && alpha < 255)) return 'transparent';
  return alphas.includes(0) ? 'cutout' : 'opaque';
}

/**
 * The arguments of `addBlocks`. Tiles with no names are called `stem_0`, `stem_1` and so on. With no
 * definitions, each tile that is not blank becomes a cube of the same name.
 */
export function resolveBlockPack(
  pack: BlockPack,
  atlas: Atlas | null,
  stem: string,
): [BlockDefinition[], Record<string, Uint8Array>] {
  const pictures = atlas?.tiles ?? [];
  const prefix = stem
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '_')
    .slice(0, 40);
  const names = pack.tiles ?? pictures.map((_, i) => `${prefix}_${i}`);
  if (names.length > pictures.length) {
    const found = atlas
      ? `the picture has ${pictures.length}`
      : 'no picture came with it: open both together';
    throw new Error(`It names ${names.length} tiles, but ${found}.`);
  }
  const tiles = names.flatMap((name, i) => (name === null ? [] : [[name, pictures[i]] as const]));
  const drawn = tiles.filter(([, tile]) => tile.some((byte, i) => i % 4 === 3 && byte > 0));
  const blocks = pack.blocks ?? drawn.map(([name, tile]) => ({ name, tiles: name, layer: layerOf(tile) }));
  return [blocks, Object.fromEntries(pack.tiles ? tiles : drawn)];
}
