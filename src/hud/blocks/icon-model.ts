import { channelsOf, type Material } from '../../blocks/art/material.ts';
import { pictureOf, type Picture } from '../../blocks/art/pictures.ts';
import { facesOf } from '../../blocks/shapes/faces.ts';
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import { SHAPES, type Face } from '../../blocks/shapes/shapes.ts';
import type { Vec3 } from '../../common/check.ts';
import { innerOf } from '../../common/handle.ts';
import type { World } from '../../world/types.ts';
import type { VoxelWorld } from '../../world/world.ts';
import type { IconModel } from './icon-pixels.ts';

/** An icon's face is about this many pixels wide, and an entity's sheet has four faces across. */
const [CUBE_TEXELS, MODEL_TEXELS] = [32, 64];

/** A tile turned toward the viewer, for plants. */
// prettier-ignore
const SPRITE: Face = {
  slot: 4,
  geometry: {
    corners: [[0, -4, 16], [16, -4, 0], [16, 20, 0], [0, 20, 16]],
    uvs: [[0, 16], [16, 16], [16, 0], [0, 0]],
    isEvenlyLit: true,
  },
};

function findBlock(registry: BlockRegistry, name: string): Block | null {
  try {
    return registry.describe(name, 'block', false);
  } catch {
    return null;
  }
}

/** Models and blocks with a front face north, and an icon shows the south. */
function showsFront({ shape, definition, materials }: Block): boolean {
  const isCube = shape === SHAPES.cube;
  return isCube
    ? materials[5].tile !== materials[4].tile
    : shape.isModel === true || typeof definition.shape === 'object';
}

/** What an icon is drawn from, or `null` if the hotbar has brought the name from another world. */
export function iconModelOf(world: World, name: string): IconModel | null {
  const { registry } = innerOf<VoxelWorld>(world);
  const block = findBlock(registry, name);
  if (!block) return null;
  const isCube = block.shape === SHAPES.cube;
  const isTurned = showsFront(block);
  const turn = ([x, y, z]: Vec3): Vec3 => (isTurned ? [16 - x, y, 16 - z] : [x, y, z]);
  const pictures = new Map<Material, Picture>();
  // A fence or a pane is shown with its arms along x, as in a row.
  const faces = block.shape.isPlant ? [SPRITE] : facesOf(block).filter(({ needs = 0 }) => needs >> 1 === 0);
  return faces.map(({ geometry: { corners, uvs, isEvenlyLit }, slot }) => {
    const material = block.materials[slot] ?? block.materials[0];
    if (!pictures.has(material))
      pictures.set(material, pictureOf(material, registry.tiles, isCube ? CUBE_TEXELS : MODEL_TEXELS));
    return {
      corners: block.shape.isPlant ? corners : corners.map(turn),
      uvs,
      picture: pictures.get(material)!,
      color: channelsOf(material.color).map((channel) => channel / 255),
      isEvenlyLit: isEvenlyLit === true || (Math.max(...block.emission) > 0 && !isCube),
    };
  });
}
