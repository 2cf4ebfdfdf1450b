// The entry `voxelith/formats`. It is small: each reader and writer is fetched when it is first needed.
export { VoxelithError } from '../common/check.ts';
export type { ModelColor } from '../blocks/color.ts';
export type { Character } from '../meshing/triangles.ts';
export type { Model, PaletteEntry } from '../world/model.ts';
export { fetchFile } from './fetch-file.ts';
export { openWorld } from './open-world.ts';
export { readFrames } from './read-frames.ts';
export { readGltf } from './read-gltf.ts';
export { identify, readAtlas, readHeightmap, readModel } from './read.ts';
export type {
  Atlas,
  AtlasOptions,
  BlockNames,
  ExportFormat,
  FileData,
  FileKind,
  FileModel,
  GltfOptions,
  Heightmap,
  HeightmapGuess,
  HeightmapOptions,
  JobOptions,
  ModelOptions,
  OpenWorldOptions,
  WorldFile,
  WorldFileOptions,
} from './types.ts';
export { exportRegion } from './write.ts';
