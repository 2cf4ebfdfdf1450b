// `voxelith/terrain`: the builder of terrain graphs (docs/worlds/graphs.md).
export {
  bands,
  box,
  cellular2,
  cellular3,
  constant,
  depth,
  hash,
  heightmap,
  length,
  noise2,
  noise3,
  select,
  slope,
  sphere,
  torus,
  voxelSize,
  x,
  y,
  z,
} from './graph/builder/functions.ts';
export type { Block, BlockNode, TerrainNode, Value } from './graph/builder/node.ts';
export type { Terrain } from './graph/config.ts';
