import computeMesh from 'ao-mesher';
import ndarray from 'ndarray';
import { ID_MASK, OPAQUE, PADDED } from '../../src/constants.ts';

const SOLID = 1 << 15;

export function prepareAoMesher(volume) {
  const data = Uint16Array.from(volume, (voxel) => (voxel & ID_MASK) | (voxel & OPAQUE ? SOLID : 0));
  const voxels = ndarray(data, [PADDED, PADDED, PADDED]);
  return () => computeMesh(voxels)?.length ?? 0;
}
