import { expect, test } from 'vitest';
import { sunAngle, sunPath } from '../../src/render/look/daylight.ts';
import { FIRST_HOUR } from '../../src/renderer/scene.ts';
import { DetailRule } from '../../src/streaming/detail.ts';
import { ChunkNode } from '../../src/streaming/node.ts';
import { createVoxelWorld } from '../../src/world/create.ts';

const { ground } = await createVoxelWorld({ preset: 'continent', seed: 42 });
const { position, target } = ground.firstView();

test('the first view is lit from the side', () => {
  const sun = [0, 0, 0];
  sunPath(sunAngle(FIRST_HOUR), sun);
  const turn = Math.atan2(target[2] - position[2], target[0] - position[0]) - Math.atan2(sun[2], sun[0]);
  expect(Math.abs(Math.cos(turn))).toBeLessThan(0.5);
});

test('its town is at full detail where the land beside and above it is not', () => {
  const splits = ([x, y, z]: number[], townDetail: number) => {
    const rule = new DetailRule(ground.plan!.towns);
    rule.follow(position);
    rule.setDetail({ viewDistance: 8192, splitRatio: 48, fullDetail: 96, townDetail }, false);
    return rule.wantsSplit(new ChunkNode(null, 1, x >> 6, y >> 6, z >> 6));
  };
  const { square } = ground.plan!.arrival!;
  const opposite = [2 * position[0] - square[0], square[1], 2 * position[2] - square[2]];
  const above = [square[0], square[1] + 64, square[2]];
  expect([square, opposite, above].map((place) => splits(place, 288))).toEqual([true, false, false]);
  expect(splits(square, 0)).toBe(false);
});
