import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FACING_STEPS } from '../../src/common/facings.ts';
import { CHUNK, FACING_ANY, GROUPS, LAYER_SHIFT, PAGE_QUADS, SLOT_SLOPED } from '../../src/constants.ts';
import { linkSides } from '../../src/meshing/links.ts';
import { meshVolume } from '../../src/meshing/mesh.ts';
import type { Mesh } from '../../src/meshing/quad-list.ts';
import { groupFacing } from '../../src/meshing/quad.ts';
import { volumeIndex, type Volume } from '../../src/voxel/chunk.ts';
import { bruteForceFaces, faceKey, templateDetail } from './oracle.ts';
import { checkerboard, fullChunk, pagesOf, PLANE_AXES, randomVolume, registry } from './volumes.ts';
import { volumeOf, voxel, type Cell } from './volumes.ts';

type Quad = ReturnType<typeof pagesOf>[number]['quads'][number];

const mesh = (volume: Volume, level = 0, walls = false) =>
  meshVolume(volume, registry.shapeTable, level, walls);

function cellsOf({ cell, width, height }: Quad, facing: number): Cell[] {
  if (facing === FACING_ANY) return [cell];
  const [u, v] = PLANE_AXES[facing >> 1];
  return Array.from({ length: width * height }, (_, i) => {
    const covered: Cell = [...cell];
    covered[u] += i % width;
    covered[v] += Math.floor(i / width);
    return covered;
  });
}

function coveredFaces(meshed: Mesh) {
  const keys = pagesOf(meshed).flatMap(({ group, quads }) =>
    quads.flatMap((quad) => {
      const facing = groupFacing(group);
      const corners = quad.slot === SLOT_SLOPED ? quad.heights : quad.occlusion;
      const detail =
        facing === FACING_ANY
          ? templateDetail(registry.shapes.templates[quad.template], quad.slot, corners)
          : corners;
      return cellsOf(quad, facing).map((cell) => faceKey(group, cell, quad.id, detail));
    }),
  );
  return Float64Array.from(keys).sort();
}

function expectBruteForce(volume: Volume, level: number, walls: boolean) {
  const [actual, expected] = [
    coveredFaces(mesh(volume, level, walls)),
    bruteForceFaces(volume, level, walls),
  ];
  expect(actual.length).toBe(expected.length);
  expect(actual.findIndex((key, i) => key !== expected[i])).toBe(-1);
}

function pair(first: string, second: string) {
  const [a, b] = [voxel(first), voxel(second)];
  return volumeOf((x, y, z) => (y !== 5 || z !== 5 ? 0 : x === 5 ? a : x === 6 ? b : 0));
}

describe('the CPU mesher', () => {
  it('covers each face once, with its block, layer and corner occlusion', () => {
    const groups = new Set<number>();
    fc.assert(
      fc.property(randomVolume, fc.constantFrom(0, 0, 3), fc.boolean(), (volume, level, walls) => {
        expectBruteForce(volume, level, walls);
        for (const { group } of pagesOf(mesh(volume, level, walls))) groups.add(group);
      }),
      { seed: 1, numRuns: 24, endOnFailure: true },
    );
    expect(groups.size).toBe(GROUPS);
  });

  it('fills pages in order of group, and bounds each tightly', () => {
    fc.assert(
      fc.property(randomVolume, (volume) => {
        const meshed = mesh(volume, 0, true);
        const pages = pagesOf(meshed);
        expect(pages.reduce((sum, { quads }) => sum + quads.length, 0)).toBe(meshed.quadCount);
        pages.forEach(({ group, low, high, quads }, i) => {
          const next = pages[i + 1]?.group ?? GROUPS;
          expect(next > group || (next === group && quads.length === PAGE_QUADS)).toBe(true);
          const cells = quads.flatMap((quad) => cellsOf(quad, groupFacing(group)));
          const extreme = (pick: typeof Math.min) =>
            [0, 1, 2].map((axis) => cells.reduce((best, cell) => pick(best, cell[axis]), cells[0][axis]));
          expect([low, high]).toEqual([extreme(Math.min), extreme(Math.max)]);
        });
      }),
      { seed: 2, numRuns: 8, endOnFailure: true },
    );
  });

  it('makes six quads of a full chunk, and only walls of a buried one', () => {
    expect(mesh(fullChunk()).quadCount).toBe(6);
    expect(mesh(fullChunk(voxel('dirt'))).quadCount).toBe(0);
    expect(mesh(fullChunk(voxel('dirt')), 0, true).quadCount).toBe(6);
    expectBruteForce(fullChunk(voxel('dirt')), 0, true);
  });

  it('keeps every face of a checkerboard', () => {
    expect(mesh(checkerboard()).quadCount).toBe(3 * CHUNK ** 3);
    expectBruteForce(checkerboard(), 0, false);
  });

  it('shades a face by the air in front of it', () => {
    const stone = voxel('stone');
    const slab = volumeOf((_, y) => (y === 9 ? stone : y < 9 ? 2 << LAYER_SHIFT : 0));
    const shades = pagesOf(mesh(slab)).map(({ group, quads }) => [group, quads.map(({ shade }) => shade)]);
    expect(shades).toEqual([
      [2, [0]],
      [3, [2]],
    ]);
  });

  it('gives neighbours in a stream the same heights where they meet', () => {
    const quads = pagesOf(mesh(pair('water[level=1]', 'water[level=6]'))).flatMap((page) => page.quads);
    const [high, low] = [5, 6].map((x) => quads.find(({ cell }) => cell[0] === x)!.heights);
    expect([(high >> 4) & 15, high >> 12]).toEqual([low & 15, (low >> 8) & 15]);
    expect(low & 15).toBeGreaterThan((low >> 4) & 15);
  });

  it('picks among weighted models by their weights', () => {
    const stone = voxel('minecraft:stone');
    const counts = new Map<number, number>();
    for (const { quads } of pagesOf(mesh(volumeOf((x, y, z) => ((x | y | z) & 1 ? 0 : stone))))) {
      for (const { template } of quads) {
        const [top, ...others] = new Set(registry.shapes.templates[template].corners.map(([, y]) => y));
        if (top > 0 && others.length === 0) counts.set(top, (counts.get(top) ?? 0) + 1);
      }
    }
    expect([...counts.values()].reduce((sum, count) => sum + count)).toBe(4096);
    for (const weight of [3, 5, 7, 9]) expect(counts.get(weight)! / 4096).toBeCloseTo(weight / 24, 1.3);
  });

  it.each([
    ['stone', 'dirt', 10],
    ['stone', 'glass', 11],
    ['glass', 'glass', 10],
    ['glass', 'glass_red', 12],
    ['water', 'oil', 10],
    ['water', 'glass', 12],
    ['oak_leaves', 'oak_leaves', 12],
    // A sloped top is two triangles.
    ['water', 'water[level=6]', 11],
    ['water[level=1]', 'water[level=6]', 12],
    ['water[level=1]', 'lava[level=3]', 14],
    // A plant has four faces.
    ['water', 'fern[waterlogged=true]', 14],
  ])('gives %s beside %s %i faces', (first, second, faces) => {
    expect(coveredFaces(mesh(pair(first, second))).length).toBe(faces);
  });
});

function bruteForceLinks(volume: Volume) {
  const isClosed = registry.blocks.map(
    ({ id, shape, layer }) => id > 0 && layer === 0 && !shape.faces.length,
  );
  const reached = new Uint8Array(volume.length);
  const links = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < CHUNK ** 3; i++) {
    let sides = 0;
    for (const stack: Cell[] = [[i & 31, (i >> 5) & 31, i >> 10]]; stack.length > 0;) {
      const cell = stack.pop()!;
      const index = volumeIndex(...cell);
      if (reached[index] || isClosed[volume[index] & 0xffff]) continue;
      reached[index] = 1;
      FACING_STEPS.forEach(([x, y, z], facing) => {
        const next: Cell = [cell[0] + x, cell[1] + y, cell[2] + z];
        if (next[facing >> 1] >>> 0 < CHUNK) stack.push(next);
        else sides |= 1 << facing;
      });
    }
    for (let facing = 0; facing < 6; facing++) if (sides & (1 << facing)) links[facing] |= sides;
  }
  return links;
}

it('links the sides that a flood through open cells joins', () => {
  const [stone, answers] = [voxel('stone'), new Set<string>()];
  fc.assert(
    fc.property(
      randomVolume,
      fc.constantFrom('glass', 'water', 'oak_leaves', 'tall_grass'),
      (boxes, name) => {
        const open = [voxel(name), voxel('oil')];
        const volume = boxes.map((cell) => (open.includes(cell) ? cell : stone));
        mesh(volume);
        expect(linkSides()).toEqual(bruteForceLinks(volume));
        answers.add(linkSides().join());
      },
    ),
    { seed: 3, numRuns: 25, endOnFailure: true },
  );
  expect(answers.size).toBeGreaterThan(6);
});
