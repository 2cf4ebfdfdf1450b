import { BlockDefinition, BlockModel, BlockState, ChunkBuilder, Structure } from 'deepslate';

const SLAB = 16;

function resourcesOf(readJson, flagsOf) {
  const once = (make) => {
    const known = new Map();
    return (id) => known.get(id.path) ?? known.set(id.path, make(id)).get(id.path);
  };
  const resources = {
    getBlockDefinition: once(({ path }) => BlockDefinition.fromJson(readJson(`blockstates/${path}`))),
    getBlockModel: once(({ path }) => {
      const model = BlockModel.fromJson(readJson(`models/${path}`));
      model.flatten(resources);
      return model;
    }),
    getBlockFlags: once((id) => flagsOf(id.toString())),
    getDefaultBlockProperties: () => null,
    getTextureUV: () => [0, 0, 1, 1],
    getPixelSize: () => 0,
  };
  return resources;
}

export function prepareDeepslate(model, readJson, flagsOf) {
  const resources = resourcesOf(readJson, flagsOf);
  const blocks = [];
  model.forEach((x, y, z, state) => blocks.push({ pos: [x, y, z], state }));
  const structure = new Structure(model.size, model.palette.map(BlockState.parse), blocks);
  // It keeps an object for every vertex, which for a large build is more than a tab has. So it gets a layer of chunks at a time.
  const slabs = Object.values(Object.groupBy(structure.getBlocks(), ({ pos }) => Math.floor(pos[1] / SLAB)));
  return () => {
    const gl = new OffscreenCanvas(1, 1).getContext('webgl');
    let quads = 0;
    const start = performance.now();
    for (const slab of slabs) {
      const part = { getBlocks: () => slab, getBlock: (pos) => structure.getBlock(pos) };
      for (const mesh of new ChunkBuilder(gl, part, resources).getMeshes()) quads += mesh.quads.length;
    }
    gl.finish();
    const ms = performance.now() - start;
    gl.getExtension('WEBGL_lose_context').loseContext();
    return { ms, quads };
  };
}
