import { expect, it } from 'vitest';
import { benchWorld } from '../../bench/scenes/views.ts';
import { applyVariant } from '../../bench/variants/voxels.ts';
import { PADDED_VOLUME } from '../../src/constants.ts';
import { meshVolume } from '../../src/meshing/mesh.ts';

const [X, Y, Z] = [5, 4, 3];

it.each([
  [{}, 6],
  [{ unmerged: true }, 2 * (X * Y + Y * Z + Z * X)],
  [{ keepsHiddenFaces: true }, 2 * (X + Y + Z)],
  [{ unmerged: true, keepsHiddenFaces: true }, 6 * X * Y * Z],
])('switches off just what %j names, for a box of stone', async (variant, quads) => {
  const { registry } = await benchWorld('empty');
  const volume = new Int32Array(PADDED_VOLUME).fill(registry.voxels[registry.id('stone')]);
  applyVariant(volume, { level: 0, x: 0, y: 0, z: 0 }, { ...variant, box: [X, Y, Z] });
  expect(meshVolume(volume, registry.shapeTable, 0, false).quadCount).toBe(quads);
});
