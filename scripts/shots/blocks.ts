// Scenes of blocks that are not built in.
import type { Engine, TileImage } from '../../src/index.ts';
import { useMinecraftBlocks } from '../../src/minecraft/index.ts';

type Paint = (u: number, v: number) => number[];

function paint(side: number, colorAt: Paint): Uint8Array {
  const data = new Uint8Array(4 * side * side).fill(255);
  for (let i = 0; i < side * side; i++)
    data.set(colorAt(((i % side) + 0.5) / side, (Math.floor(i / side) + 0.5) / side), 4 * i);
  return data;
}

/** Four squares with bevelled edges, of which two have each colour. */
function bevelled(colors: number[][], specular: number[]): TileImage {
  const lean = (at: number): number => (at % 0.5 < 0.05 ? 50 : at % 0.5 > 0.45 ? 206 : 128);
  return {
    width: 128,
    height: 128,
    data: paint(128, (u, v) => colors[Number(u < 0.5 === v < 0.5) % colors.length]),
    normal: paint(128, (u, v) => [lean(u), lean(v), 255]),
    specular: paint(128, () => specular),
  };
}

/** Tiles with maps, a lattice, a tint, a turned model and a stream. */
export function ownBlocks({ world, camera }: Engine): void {
  const isLath = (at: number): boolean => (at + 1) % 0.25 < 0.07;
  const lattice = paint(64, (u, v) => (isLath(u + v) || isLath(u - v) ? [150, 108, 62] : [255, 255, 255, 0]));
  const arms = [0, 60, 120].map(
    (angle) => ({ from: [-6, 12, 6.5], to: [22, 14, 9.5], rotation: { axis: 'y', angle } }) as const,
  );
  world.addBlocks(
    [
      { name: 'paving', tiles: 'paving' },
      { name: 'brass', tiles: 'brass' },
      { name: 'trellis', tiles: 'lattice', layer: 'cutout', shape: 'panel' },
      {
        name: 'heather',
        tiles: 'gravel',
        tint: { colors: ['#c8a8e0', '#e0c0c8', '#b8e098'], wavelength: 12 },
      },
      { name: 'capstan', tiles: 'planks', model: [{ from: [5, 0, 5], to: [11, 15, 11] }, ...arms] },
    ],
    {
      paving: bevelled(
        [
          [40, 70, 110],
          [200, 205, 210],
        ],
        [215, 10, 0],
      ),
      brass: bevelled([[225, 175, 80]], [190, 240, 0]),
      lattice: { width: 64, height: 64, data: lattice },
    },
  );
  world.fill([-40, -1, -60], [40, -1, -6], 'heather');
  world.fill([-6, -1, -4], [6, -1, 5], 'paving');
  world.fill([-6, 0, -3], [-5, 1, -2], 'brass');
  world.fill([-3, 0, -4], [1, 1, -4], 'trellis');
  world.setBlock(-2, 0, 1, 'capstan');
  world.fill([2, 0, -4], [6, 0, 4], 'stone_bricks');
  for (let level = 0; level < 8; level++)
    world.fill([3, 0, level - 3], [5, 0, level - 3], `water[level=${level}]`);
  world.fill([3, 0, -3], [5, 0, -3], 'stone_fence[waterlogged=true]');
  camera.position = [-1, 3.4, 7];
  camera.lookAt([0, 0.3, 0]);
}

const YARD = `
  chest[facing=south] furnace[facing=south,lit=true] crafting_table bookshelf anvil[facing=east] cauldron bell[facing=south] red_banner[rotation=0]
  rail[shape=south_east] powered_rail[shape=east_west] rail[shape=ascending_east] stone redstone_wire[east=side,west=up,power=15] repeater[facing=west] lever[face=floor] piston[facing=up]
  wheat[age=7] carrots[age=7] lantern campfire oak_sign[rotation=0] cake potted_poppy white_bed[part=head,facing=west]`;

/** In our own art. */
export async function minecraftBlocks({ world, camera }: Engine): Promise<void> {
  await useMinecraftBlocks(world);
  world.fill([-2, -1, -2], [10, -1, 6], 'minecraft:spruce_planks');
  for (const [row, line] of YARD.trim().split('\n').entries())
    for (const [x, name] of line.trim().split(' ').entries())
      world.setBlock(x, 0, 2 * row, `minecraft:${name}`);
  world.setBlock(8, 0, 4, 'minecraft:white_bed[facing=west]');
  camera.position = [4.5, 3.2, 7];
  camera.lookAt([4.5, 0, 2]);
}
