// A registry as textures.
import terrainProgram from '../../../wgsl/render/faces/terrain.wgsl?LEAN&render';
import type { Gpu, Texture, Uniforms } from '../../backend/gpu.ts';
import { tileOf } from '../../blocks/art/atlas.ts';
import { TILE_NAMES, type Tint } from '../../blocks/definition.ts';
import { tintKey } from '../../blocks/limits.ts';
import type { Material } from '../../blocks/art/material.ts';
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import type { ShapeTable } from '../../blocks/shapes/shape-table.ts';
import { meanOf } from '../../blocks/art/texels.ts';
import { asTile, type Tile } from '../../blocks/art/tiles.ts';
import { BLOCK_TEXELS, MAX_TINTS, TEMPLATE_TEXELS } from '../shader-constants.ts';
import { Atlas, isPlainTile, MAX_LAYERS } from './atlas.ts';
import { Records } from './records.ts';
import { materialRow, templateRows, type Lookups } from './rows.ts';
import { Table } from './table.ts';

type Textures = Record<'atlas' | 'blockTable' | 'tileTable' | 'templateTable', Texture>;

const arePlain = new WeakMap<BlockRegistry['tiles'], boolean>();

/** Whether its blocks need more than the plain atlas and the shaders that are made for it. */
export function needsPacking({ tiles, hasRichMaterials, blockSet }: BlockRegistry): boolean {
  if (!arePlain.has(tiles))
    arePlain.set(
      tiles,
      TILE_NAMES.length + tiles.size < MAX_LAYERS && [...tiles.values()].map(asTile).every(isPlainTile),
    );
  return hasRichMaterials || blockSet !== null || !arePlain.get(tiles);
}

/** The tables of whichever registry was asked for last. After a change, only what it touches is uploaded. */
export class BlockTables {
  readonly atlasFilter: Uniforms<Wgsl.AtlasFilterFields>;
  /** Those that materials name, from number 1. It is another list after each change. */
  tints: readonly Tint[] = [];
  /** It is another object whenever the numbers that it gave before no longer hold. */
  records!: Records;
  private textures!: Textures;
  private readonly blockTable: Table;
  private readonly tileTable: Table;
  private readonly templateTable: Table;
  // What the tables hold.
  private registry: BlockRegistry | null = null;
  private revision = 0;
  private looks = 0;
  private tiles: BlockRegistry['tiles'] | null = null;
  private atlas: Atlas | null = null;
  private shapes: ShapeTable | null = null;
  private blocks: readonly Block[] = [];
  /** The block table has room for this many ids. Further materials and lists come after them. */
  private idCapacity = 0;
  private readonly tintNumbers = new Map<Tint, number>();

  private readonly tileOf = (material: Material): Tile => tileOf(material, this.tiles!);
  readonly lookups: Lookups = {
    record: (material) => this.records.of(material, this.tintOf(material)),
    mean: (material) => meanOf(this.tileOf(material)),
    tint: (material) => (this.tileOf(material).masksTint ? 0 : this.tintOf(material)),
  };

  constructor(private readonly gpu: Gpu) {
    this.atlasFilter = gpu.createUniforms(terrainProgram.structs.AtlasFilter);
    this.atlasFilter.data.set('isAnisotropic', Number(gpu.adapter.capabilities.anisotropy > 1));
    this.atlasFilter.upload();
    this.blockTable = new Table(gpu, 'blocks');
    this.tileTable = new Table(gpu, 'tiles');
    this.templateTable = new Table(gpu, 'face templates');
  }

  /** `isPacked` is what the frame's shaders were made for. While those catch up, a tile that they cannot show is white. */
  of(registry: BlockRegistry, isPacked: boolean): Textures {
    if (
      registry !== this.registry ||
      registry.revision !== this.revision ||
      isPacked !== this.atlas!.isPacked
    )
      this.update(registry, isPacked);
    return this.textures;
  }

  private update(registry: BlockRegistry, isPacked: boolean): void {
    const { blocks, tiles, shapes } = registry;
    const isOther = registry !== this.registry || isPacked !== this.atlas!.isPacked;
    // Replaced blocks leave their further materials behind, so the tables start afresh after those too.
    const isStale =
      isOther ||
      tiles !== this.tiles ||
      blocks.length > this.idCapacity ||
      registry.lookRevision !== this.looks;
    this.tiles = tiles;
    const changed = isStale ? blocks : blocks.filter((block) => block !== this.blocks[block.id]);
    // A plain atlas is small, and most of its tiles are every world's.
    const mayKeep = !isOther || (!isPacked && this.atlas?.isPacked === false);
    const fits = mayKeep && this.tilesOf(changed, isStale).every((tile) => this.atlas!.add(tile));
    if (!fits) {
      this.atlas?.texture.dispose();
      this.atlas = new Atlas(this.gpu, isPacked, this.tilesOf(blocks, true));
    }
    if (isStale || !fits) this.restart(blocks.length);
    for (const block of fits ? changed : blocks) this.writeBlock(block);

    if (shapes !== this.shapes) this.templateTable.length = 0;
    for (const geometry of shapes.templates.slice(this.templateTable.length / TEMPLATE_TEXELS))
      this.templateTable.add(templateRows(geometry));

    this.registry = registry;
    this.revision = registry.revision;
    this.looks = registry.lookRevision;
    this.shapes = shapes;
    this.blocks = [...blocks];
    this.textures = {
      atlas: this.atlas!.texture,
      blockTable: this.blockTable.upload(),
      tileTable: this.tileTable.upload(),
      templateTable: this.templateTable.upload(),
    };
  }

  /** White comes first. Entities can show any named tile, whether or not a block does. */
  private tilesOf(blocks: readonly Block[], withNamed: boolean): Tile[] {
    const names = withNamed ? [undefined, ...TILE_NAMES, ...this.tiles!.keys()] : [];
    const shown = blocks.flatMap(({ materials }) =>
      materials.flatMap((material) => material.picks ?? material),
    );
    return [...new Set([...names.map((tile) => ({ tile })), ...shown].map(this.tileOf))];
  }

  private restart(ids: number): void {
    this.idCapacity = Math.max(2 ** Math.ceil(Math.log2(ids)), 1024);
    this.blockTable.length = BLOCK_TEXELS * this.idCapacity;
    this.tintNumbers.clear();
    this.tints = [];
    this.records = new Records(this.atlas!, this.tileTable, this.blockTable, this.tileOf);
  }

  /** Six materials, and then where the rest would start if those six came before them. */
  private writeBlock(block: Block): void {
    const rows = block.materials.flatMap((material) => materialRow(block, material, this.lookups));
    const rest = rows.splice(4 * 6);
    this.blockTable.set(BLOCK_TEXELS * block.id, [
      ...rows,
      rest.length > 0 ? this.blockTable.add(rest) - 6 : 0,
    ]);
  }

  private tintOf({ tint }: Material): number {
    if (!tint) return 0;
    if (!this.tintNumbers.has(tint)) {
      const same = this.tints.findIndex((other) => tintKey(other) === tintKey(tint));
      if (same < 0 && this.tints.length < MAX_TINTS) this.tints = [...this.tints, tint];
      this.tintNumbers.set(tint, same < 0 ? this.tints.length : same + 1);
    }
    return this.tintNumbers.get(tint)!;
  }
}
