import { BlockRegistry, type Block } from '../blocks/registry.ts';
import { TILE_NAMES } from '../blocks/definition.ts';
import { SHAPES } from '../blocks/shapes.ts';
import { atlasTiles, TILE_BYTES, WHITE_TILE } from '../blocks/atlas.ts';
import type { World } from '../world/types.ts';
import { CUBE_FACES, SPRITE_FACES, type IconFace, type IconModel } from './icon-pixels.ts';

function facesOf({ shape }: Block): readonly IconFace[] {
  if (shape === SHAPES.cube) return CUBE_FACES;
  if (shape === SHAPES.cross) return SPRITE_FACES;
  // A fence or a pane is shown with its arms along x, as in a row.
  return shape.faces.filter(({ needs }) => needs === undefined || needs >> 1 === 0);
}

const registries = new WeakMap<World['config'], BlockRegistry>();

/** It knows the same names as the world. Adding blocks gives the world a new config. */
function registryOf({ config }: World): BlockRegistry {
  if (!registries.has(config)) registries.set(config, new BlockRegistry(config.blocks, config.tiles));
  return registries.get(config)!;
}

function findBlock(registry: BlockRegistry, name: string): Block | null {
  try {
    return registry.blocks[registry.id(name)];
  } catch {
    return null;
  }
}

/** What an icon is drawn from, or `null` if the hotbar has brought the name from another world. */
export function iconModelOf(world: World, name: string): IconModel | null {
  const registry = registryOf(world);
  const block = findBlock(registry, name);
  if (!block) return null;
  const { tiles, color = '' } = block.definition;
  const texels = (slot: IconFace['tile']): Uint8Array => {
    const tile = typeof tiles === 'object' ? (tiles[slot] ?? tiles.side) : tiles;
    if (tile === undefined) return atlasTiles().subarray(TILE_BYTES * WHITE_TILE);
    return registry.tiles.get(tile) ?? atlasTiles().subarray(TILE_BYTES * TILE_NAMES.indexOf(tile));
  };
  const hex = color.slice(1).padEnd(8, 'f');
  return {
    faces: facesOf(block),
    tiles: { top: texels('top'), side: texels('side'), bottom: texels('bottom') },
    tint: [0, 2, 4, 6].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255),
    glows: Math.max(...block.emission) > 0 && block.shape !== SHAPES.cube,
  };
}
