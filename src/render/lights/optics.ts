import { tileOf } from '../../blocks/art/atlas.ts';
import { FIRST_DRY_SLOT } from '../../blocks/shapes/fluids.ts';
import { channelsOf } from '../../blocks/art/material.ts';
import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import { meanOf } from '../../blocks/art/texels.ts';
import { LAYER_OPAQUE, LAYER_TRANSPARENT } from '../../constants.ts';
import type { OpticsChanges } from '../../world/light/levels.ts';

/** Levels that glass takes from a colour which it has none of. */
const FULL_FILTER = 16;
/** A colour at least this share of the strongest passes freely, so that clear glass stays clear. */
const PASSING_SHARE = 0.75;

/** The sRGB mean of a block's side, 0 to 255. */
function meanColor({ materials, shape }: Block, registry: BlockRegistry): number[] {
  const side = materials[shape.isFlooded ? FIRST_DRY_SLOT : 0];
  const mean = meanOf(tileOf(side, registry.tiles));
  return channelsOf(side.color)
    .slice(0, 3)
    .map((channel, i) => (channel * mean[i]) / 255);
}

function packLight(levels: readonly number[]): number {
  return levels.reduce((light, level, i) => light | (level << (4 * i)), 0);
}

/** Stained glass takes the colours that it lacks. Water's own absorption is left to the frame. */
function lossOf(block: Block, registry: BlockRegistry): number {
  if (block.layer !== LAYER_TRANSPARENT || block.definition.fluid) return packLight([1, 1, 1, 1]);
  const color = meanColor(block, registry);
  const passing = Math.max(...color, 1) * PASSING_SHARE;
  return packLight([
    ...color.map((part) => Math.min(1 + Math.round(FULL_FILTER * Math.max(1 - part / passing, 0)), 15)),
    1,
  ]);
}

/** Tells a solver what it has not yet heard of a registry's blocks. */
export class OpticsFeed {
  private revision = -1;
  private tiles: BlockRegistry['tiles'] | null = null;
  private blocks: readonly Block[] = [];

  constructor(private readonly registry: BlockRegistry) {}

  get hasNews(): boolean {
    return this.registry.revision !== this.revision;
  }

  take(): OpticsChanges {
    const { registry } = this;
    if (!this.hasNews) return new Uint16Array(0);
    // Glass takes its colour from its tile.
    const known = registry.tiles === this.tiles ? this.blocks : [];
    this.revision = registry.revision;
    this.tiles = registry.tiles;
    this.blocks = [...registry.blocks];
    return Uint16Array.from(
      this.blocks
        .filter((block) => block !== known[block.id])
        .flatMap((block) => [
          block.id,
          packLight(block.emission),
          lossOf(block, registry),
          block.layer === LAYER_OPAQUE ? block.shape.covers : 0,
        ]),
    );
  }
}
