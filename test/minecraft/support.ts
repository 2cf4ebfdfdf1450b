// Resource packs from plain values.
import { encode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { pictureOf } from '../../src/blocks/art/pictures.ts';
import { facesOf } from '../../src/blocks/shapes/faces.ts';
import { useMinecraftBlocks } from '../../src/minecraft/index.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import type { VoxelWorld } from '../../src/world/world.ts';
import { imageOf } from '../blocks/support.ts';

export const png = (...image: Parameters<typeof imageOf>) => encode(imageOf(...image));

/** Paths start below `assets/minecraft`, or with another namespace and a colon. Objects are written as JSON. */
export function packOf(files: Record<string, unknown>, name = 'pack.zip', folder = '') {
  const entries = Object.entries({ ...files }).map(([path, content]) => [
    `${folder}assets/${path.includes(':') ? path.replace(':', '/') : `minecraft/${path}`}`,
    content instanceof Uint8Array
      ? content
      : strToU8(typeof content === 'string' ? content : JSON.stringify(content)),
  ]);
  return new File([zipSync(Object.fromEntries(entries))], name);
}

/** A file of states that shows one model. */
export const showing = (model: string, more = {}) => ({ variants: { '': { model, ...more } } });

/** A model of one box, with a texture all over. */
export function boxModel(texture: string, to = [16, 16, 16], face = {}) {
  const sides = ['east', 'west', 'up', 'down', 'south', 'north'];
  const faces = Object.fromEntries(sides.map((side) => [side, { texture: '#all', ...face }]));
  return { textures: { all: texture }, elements: [{ from: [0, 0, 0], to, faces }] };
}

export async function worldWith(...packs: File[]) {
  const world = await createVoxelWorld({ preset: 'empty' });
  return { world, ...(await useMinecraftBlocks(world, { packs })) };
}

export const facesIn = (world: VoxelWorld, name: string) => facesOf(world.registry.describe(name));

export function materialIn({ registry }: VoxelWorld, name: string) {
  const block = registry.describe(name);
  return block.materials[facesOf(block)[0].slot];
}

/** The first texel of a block's first face. */
export const texelIn = (world: VoxelWorld, name: string) => [
  ...pictureOf(materialIn(world, name), world.registry.tiles).data.subarray(0, 3),
];
