import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bake } from '../../src/blocks/models/bake.ts';
import { nearestFacing, normalOf } from '../../src/blocks/shapes/geometry.ts';
import { SHAPES } from '../../src/blocks/shapes/shapes.ts';
import { exportRegion } from '../../src/formats/index.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { boundsOf } from './support.ts';

const [EAST, UP, NORTH] = [0, 2, 5];
const WHOLE = { from: [0, 0, 0], to: [16, 16, 16] };
const faceOn = ({ faces }, facing: number) =>
  faces.find(({ geometry }) => nearestFacing(normalOf(geometry.corners)) === facing);
/** The place in the tile of each corner, by the corner. */
const uvsOf = ({ geometry: { corners, uvs } }) =>
  Object.fromEntries(corners.map((corner, i) => [corner.join(), uvs[i].map((at) => at + 0)]));

describe('an element', () => {
  it('keeps fractions, and reaches out of its block', () => {
    const { faces, boxes } = bake({ elements: [{ from: [-4, 0.25, 1.5], to: [20, 3.75, 9] }] });
    expect(boundsOf(faces)).toEqual([-4, 0.25, 1.5, 20, 3.75, 9]);
    expect(boxes).toMatchObject([{ min: [0, 0.25, 1.5], max: [16, 3.75, 9] }]);
  });

  it('turns about its origin, and keeps its span with `rescale`', () => {
    const blade = (rescale: boolean) => ({
      from: [0, 0, 8],
      to: [16, 16, 8],
      rotation: { origin: [8, 8, 8], axis: 'y', angle: 45, rescale },
    });
    expect(boundsOf(bake({ elements: [blade(false)] }).faces)).toEqual([2.34, 0, 2.34, 13.66, 16, 13.66]);
    expect(boundsOf(bake({ elements: [blade(true)] }).faces)).toEqual([0, 0, 0, 16, 16, 16]);
  });

  it('shows the part of its tile that `uv` names, turned by `rotation`', () => {
    const north = (face) => uvsOf(bake({ elements: [{ ...WHOLE, faces: { north: face } }] }).faces[0]);
    // Seen from the north, x = 16 is on the left.
    expect(north({ uv: [2, 4, 6, 8] })).toEqual({
      '16,16,0': [2, 4],
      '0,16,0': [6, 4],
      '0,0,0': [6, 8],
      '16,0,0': [2, 8],
    });
    expect(north({ uv: [2, 4, 6, 8], rotation: 90 })['0,16,0']).toEqual([2, 4]);
  });
});

describe('a turned model', () => {
  const step = { elements: [{ from: [0, 0, 0], to: [16, 8, 4] }] };

  it('goes clockwise as seen from above', () =>
    expect(boundsOf(bake(step, { y: 90 }).faces)).toEqual([12, 0, 0, 16, 8, 16]));

  it('takes its tiles along, unless they are locked', () => {
    const top = (rotation) => uvsOf(faceOn(bake(step, rotation), UP))['16,8,0'];
    expect(top({ y: 90 })).toEqual([0, 0]);
    expect(top({ y: 90, uvlock: true })).toEqual([16, 0]);
  });

  it('is closed, and faces outward, however it and its elements are turned', () => {
    const [at, quarter] = [fc.integer({ min: 0, max: 7 }), fc.constantFrom(0, 90, 180, 270)];
    const angle = fc.integer({ min: -180, max: 180 });
    const element = fc.record({
      from: fc.tuple(at, at, at),
      to: fc.tuple(at, at, at).map((to) => to.map((value) => value + 8.5)),
      rotation: fc.record({ x: angle, y: angle, z: angle }),
    });
    const property = fc.property(
      element,
      fc.record({ x: quarter, y: quarter, z: quarter }),
      (box, rotation) => {
        const volume = bake({ elements: [box] }, rotation).faces.reduce((sum, { geometry: { corners } }) => {
          const normal = normalOf(corners);
          return sum + corners[0].reduce((dot, part, axis) => dot + part * normal[axis], 0) / 3;
        }, 0);
        expect(volume / box.to.reduce((size, to, axis) => size * (to - box.from[axis]), 1)).toBeCloseTo(1, 2);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('a block with a model', () => {
  // As Blockbench saves it.
  const model = {
    format_version: '1.21.6',
    credit: 'Made with Blockbench',
    texture_size: [32, 32],
    textures: { 0: 'planks', particle: 'planks' },
    elements: [
      { name: 'seat', color: 3, from: [0, 0, 0], to: [16, 6.5, 16] },
      { from: [0, 6.5, 12], to: [16, 16, 16], faces: { north: { uv: [0, 0, 8, 8], texture: '#0' } } },
    ],
    display: {},
    groups: [{ name: 'all', children: [0, 1] }],
  };
  const bench = { name: 'bench', tiles: 'stone', model, states: { facing: ['north', 'east'] } };
  const makeWorld = () => createVoxelWorld({ preset: 'empty', blocks: [bench] });

  it('stops rays and bodies at its elements', async () => {
    const world = await makeWorld();
    world.setBlock(0, 0, 0, 'bench[facing=east]');
    const heightAt = (x) => 2 - world.raycast([x, 2, 0.5], [0, -1, 0], 9)!.distance;
    expect([heightAt(0.1), heightAt(0.9)]).toEqual([1, 6.5 / 16]);
    expect(world.blockInfo('bench[facing=east]').boxes).toEqual([
      [0, 0, 0, 1, 6.5 / 16, 1],
      [0, 6.5 / 16, 0, 0.25, 1, 1],
    ]);
  });

  it("shows its own textures, and else the block's", async () => {
    const { shape, materials } = (await makeWorld()).registry.describe('bench');
    expect(shape.faces.map(({ slot }) => materials[slot].tile).sort()).toEqual([
      'planks',
      ...Array(6).fill('stone'),
    ]);
    expect(shape.covers).toBe(1 << 3);
  });

  it('is a cube to the mesher if it is one', async () => {
    const world = await makeWorld();
    world.addBlocks([{ name: 'crate', tiles: { side: 'planks', north: 'stone' }, model: [WHOLE] }]);
    const { shape, materials } = world.registry.describe('crate');
    expect(shape).toBe(SHAPES.cube);
    expect([materials[EAST].tile, materials[NORTH].tile]).toEqual(['planks', 'stone']);
  });

  it('is exported with its faces', async () => {
    const world = await makeWorld();
    world.setBlock(0, 0, 0, 'bench');
    const { WebIO } = await import('@gltf-transform/core');
    const document = await new WebIO().readBinary(await exportRegion(world, [0, 0, 0], [0, 0, 0], 'glb'));
    const primitives = document
      .getRoot()
      .listMeshes()
      .flatMap((mesh) => mesh.listPrimitives());
    expect(primitives.reduce((sum, primitive) => sum + primitive.getIndices()!.getCount(), 0)).toBe(7 * 6);
    expect(document.getRoot().listTextures()).toHaveLength(2);
  });
});
