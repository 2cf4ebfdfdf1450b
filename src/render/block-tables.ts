// A registry as textures, in the layout that wgsl/render/blocks.wgsl reads.
import terrainProgram from '../../wgsl/render/terrain.wgsl?render';
import type { Gpu, Texture, Uniforms } from '../backend/gpu.ts';
import type { Block, BlockRegistry } from '../blocks/registry.ts';
import { SHAPES, type FaceTemplate } from '../blocks/shapes.ts';
import {
  LAYER_CUTOUT,
  MATERIAL_FLUID,
  MATERIAL_FROSTED,
  MATERIAL_GRASS,
  MATERIAL_GROUND,
  MATERIAL_HOLES,
  MATERIAL_LEAVES,
  MATERIAL_PLANT,
  MATERIAL_VARIED,
  TABLE_WIDTH,
  TILE,
} from '../constants.ts';
import { atlasWith, WHITE_TILE, type Atlas } from '../blocks/atlas.ts';

const TILE_SLOTS = ['side', 'top', 'bottom'] as const;

function tileOf({ definition: { tiles } }: Block, slot: (typeof TILE_SLOTS)[number], atlas: Atlas): number {
  if (tiles === undefined) return WHITE_TILE;
  return atlas.layers.get(typeof tiles === 'string' ? tiles : (tiles[slot] ?? tiles.side))!;
}

function flagsOf({ definition, shape, layer, emission }: Block): number {
  let flags = definition.natural ? MATERIAL_VARIED | MATERIAL_GROUND : 0;
  if (definition.fluid) flags |= MATERIAL_FLUID;
  if (definition.blades) flags |= MATERIAL_GRASS;
  if (definition.frosted) flags |= MATERIAL_FROSTED;
  if (shape === SHAPES.cross && Math.max(...emission) === 0) flags |= MATERIAL_PLANT;
  if (shape === SHAPES.cube && layer === LAYER_CUTOUT) flags |= MATERIAL_LEAVES;
  if (layer === LAYER_CUTOUT) flags |= MATERIAL_HOLES;
  return flags;
}

function packBytes(bytes: number[]): number {
  return bytes.reduce((word, byte, i) => word | (Math.round(byte) << (8 * i)), 0);
}

/** A `Material` for each tile slot. */
function blockRows(block: Block, atlas: Atlas): number[] {
  const means = atlas.mips.at(-1)!;
  const hex = (block.definition.color ?? '').slice(1).padEnd(8, 'f');
  const tint = [0, 2, 4, 6].map((at) => parseInt(hex.slice(at, at + 2), 16));
  const flags = flagsOf(block);
  return TILE_SLOTS.flatMap((slot) => {
    const mean = 4 * tileOf(block, flags & MATERIAL_GROUND ? 'top' : slot, atlas);
    const distant = tint.slice(0, 3).map((channel, i) => (channel * means[mean + i]) / 255);
    return [
      tileOf(block, slot, atlas),
      flags,
      packBytes(tint),
      packBytes([...distant, Math.max(...block.emission)]),
    ];
  });
}

function templateRows({ corners, uvs, tile }: FaceTemplate): number[] {
  const [u, v] = [1, 2].map((corner) => corners[corner].map((at, axis) => at - corners[0][axis]));
  const across = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const normal = Float32Array.from(across, (part) => part / (Math.hypot(...across) || 1));
  const packed = corners.map((corner, i) =>
    [...corner, ...uvs[i]].reduce((word, part, n) => word | (part << (5 * n)), 0),
  );
  return [...packed, ...new Uint32Array(normal.buffer), TILE_SLOTS.indexOf(tile)];
}

function createTable(gpu: Gpu, label: string, words: number[]): Texture {
  const texels = Math.max(words.length / 4, 1);
  const [width, height] = [Math.min(texels, TABLE_WIDTH), Math.ceil(texels / TABLE_WIDTH)];
  const texture = gpu.createTexture({ label, format: 'rgba32uint', width, height });
  const data = new Uint32Array(4 * width * height);
  data.set(words);
  texture.write(data);
  return texture;
}

type Tables = Record<'atlas' | 'blockTable' | 'templateTable', Texture>;

const BLOCK_WORDS = 4 * TILE_SLOTS.length;
const ROW_WORDS = 4 * TABLE_WIDTH;

/** The tables of whichever registry was asked for last. After a change, only what it touches is uploaded. */
export class BlockTables {
  readonly atlasFilter: Uniforms<Wgsl.AtlasFilterFields>;
  private readonly tables: Partial<Tables> = {};
  // What the tables hold.
  private registry: BlockRegistry | null = null;
  private revision = 0;
  private atlas: Atlas | null = null;
  private templates: readonly FaceTemplate[] = [];
  private blocks: readonly Block[] = [];
  private words = new Uint32Array(0);

  constructor(private readonly gpu: Gpu) {
    this.atlasFilter = gpu.createUniforms(terrainProgram.structs.AtlasFilter);
    this.atlasFilter.data.set('isAnisotropic', Number(gpu.adapter.capabilities.anisotropy > 1));
    this.atlasFilter.upload();
  }

  of(registry: BlockRegistry): Tables {
    if (registry !== this.registry || registry.revision !== this.revision) this.update(registry);
    return this.tables as Tables;
  }

  private update(registry: BlockRegistry): void {
    const { gpu } = this;
    const atlas = atlasWith(registry.tiles);
    if (atlas !== this.atlas) {
      this.replace('atlas', createAtlas(gpu, atlas.mips));
      this.blocks = [];
    }
    if (registry.templates !== this.templates)
      this.replace(
        'templateTable',
        createTable(gpu, 'face templates', registry.templates.flatMap(templateRows)),
      );
    this.updateBlocks(registry.blocks, atlas);
    this.registry = registry;
    this.revision = registry.revision;
    this.atlas = atlas;
    this.templates = registry.templates;
  }

  private updateBlocks(blocks: readonly Block[], atlas: Atlas): void {
    const height = Math.ceil((blocks.length * BLOCK_WORDS) / ROW_WORDS);
    if (height * ROW_WORDS !== this.words.length) {
      const spec = { label: 'blocks', format: 'rgba32uint', width: TABLE_WIDTH, height } as const;
      this.replace('blockTable', this.gpu.createTexture(spec));
      this.words = new Uint32Array(height * ROW_WORDS);
      this.blocks = [];
    }
    const changed = blocks.filter((block) => block !== this.blocks[block.id]);
    this.blocks = [...blocks];
    if (changed.length === 0) return;
    for (const block of changed) this.words.set(blockRows(block, atlas), block.id * BLOCK_WORDS);
    const y = Math.floor((changed[0].id * BLOCK_WORDS) / ROW_WORDS);
    const end = Math.ceil(((changed.at(-1)!.id + 1) * BLOCK_WORDS) / ROW_WORDS);
    const rows = this.words.subarray(y * ROW_WORDS, end * ROW_WORDS);
    this.tables.blockTable!.write(rows, { x: 0, y, width: TABLE_WIDTH, height: end - y });
  }

  private replace(name: keyof Tables, texture: Texture): void {
    this.tables[name]?.dispose();
    this.tables[name] = texture;
  }
}

/** `mips` hold every tile at each size, from the largest down. */
export function createAtlas(gpu: Gpu, mips: readonly Uint8Array[]): Texture {
  const layers = mips[0].length / (4 * TILE * TILE);
  const size = { width: TILE, height: TILE, layers, mips: mips.length };
  const atlas = gpu.createTexture({ label: 'atlas', format: 'rgba8unorm', sampling: 'tiles', ...size });
  mips.forEach((data, mip) =>
    atlas.write(data, { x: 0, y: 0, width: TILE >> mip, height: TILE >> mip, layers, mip }),
  );
  return atlas;
}
