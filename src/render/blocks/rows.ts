// Materials and templates as texels, in the layout that wgsl/render/faces/blocks.wgsl reads.
import type { Block } from '../../blocks/block.ts';
import { BUILTIN_BLOCKS } from '../../blocks/builtin.ts';
import { isLeaves } from '../../blocks/definition.ts';
import { nearestFacing, normalOf, type Geometry } from '../../blocks/shapes/geometry.ts';
import { channelsOf, type Material } from '../../blocks/art/material.ts';
import {
  LAYER_CUTOUT,
  MATERIAL_FINISH_SHIFT,
  MATERIAL_FLUID,
  MATERIAL_FROSTED,
  MATERIAL_GRASS,
  MATERIAL_GROUND,
  MATERIAL_HOLES,
  MATERIAL_LEAVES,
  MATERIAL_PLANT,
  MATERIAL_VARIED,
} from '../../constants.ts';
import { floatBits } from './table.ts';

const TOP = 2;
const METAL = 8;
const WINDOW = BUILTIN_BLOCKS.find(({ name }) => name === 'window');

/** What the rows need of the atlas and of the tint maps. */
export interface Lookups {
  record(material: Material): number;
  mean(material: Material): readonly number[];
  /** 0 for none. */
  tint(material: Material): number;
}

/** As wgsl/common/surface.wgsl reads it. */
function finishOf(definition: Block['definition']): number {
  const gloss = Math.round(7 * (definition.gloss ?? 0));
  if (definition === WINDOW) return METAL;
  return definition.metal ? METAL | Math.max(gloss, 1) : gloss;
}

function flagsOf({ definition, shape, layer, emission }: Block, material: Material): number {
  if (material.isFluid) return MATERIAL_FLUID;
  let flags = definition.natural ? MATERIAL_VARIED | MATERIAL_GROUND : 0;
  if (definition.fluid) flags |= MATERIAL_FLUID;
  if (definition.blades) flags |= MATERIAL_GRASS;
  flags |= finishOf(definition) << MATERIAL_FINISH_SHIFT;
  if (definition.frosted) flags |= MATERIAL_FROSTED;
  if (shape.isPlant && Math.max(...emission) === 0) flags |= MATERIAL_PLANT;
  if ((material.layer ?? layer) !== LAYER_CUTOUT) return flags;
  const isLeafy = isLeaves(definition) && !shape.isPlant;
  return flags | MATERIAL_HOLES | (isLeafy ? MATERIAL_LEAVES : 0);
}

function packBytes(bytes: number[]): number {
  return bytes.reduce((word, byte, i) => word | (Math.round(byte) << (8 * i)), 0);
}

export function materialRow(block: Block, material: Material, lookups: Lookups): number[] {
  const flags = flagsOf(block, material);
  const far = flags & MATERIAL_GROUND ? block.materials[TOP] : material;
  const mean = lookups.mean(far);
  const distant = channelsOf(far.color).map((channel, i) => (channel * mean[i]) / 255);
  distant[3] = (material.emission ?? Math.max(...block.emission)) | (lookups.tint(far) << 4);
  return [lookups.record(material), flags, packBytes(channelsOf(material.color)), packBytes(distant)];
}

/** Tile coordinates are kept in 16 bits, from -1.5 tiles to 2.5. */
function packUv(uv: readonly number[]): number {
  const [u, v] = uv.map((at) => Math.min(Math.max(Math.round((at + 24) * 1024), 0), 0xffff));
  return u | (v << 16);
}

export function templateRows({ corners, uvs, isEvenlyLit = false, rank = 0 }: Geometry): number[] {
  const across = normalOf(corners);
  const normal = across.map((part) => part / (Math.hypot(...across) || 1));
  const middle = [0, 1].map((axis) => (uvs[0][axis] + uvs[2][axis]) / 2);
  // Drawn in a little, so that the edge of its picture never shows the texel beyond.
  const inner = uvs.map((uv) => uv.map((at, axis) => at + Math.sign(middle[axis] - at) / 64));
  return [
    ...corners.flatMap((corner, i) => [...floatBits(corner.map((at) => at / 16)), packUv(inner[i])]),
    ...floatBits(normal),
    nearestFacing(across) | (Number(isEvenlyLit) << 3) | (rank << 4),
  ];
}
