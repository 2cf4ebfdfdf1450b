// The colour of each tint around the camera, at four scales. wgsl/render/faces/tints.wgsl reads them.
import type { Gpu, Texture } from '../../backend/gpu.ts';
import type { Tint } from '../../blocks/definition.ts';
import { tintSampler } from '../../blocks/art/tints.ts';
import type { VoxelWorld } from '../../world/world.ts';
import { TINT_CELL, TINT_CELLS, TINT_LEVELS } from '../shader-constants.ts';

const AREA = TINT_CELLS ** 2;

/** Each map wraps around, so a move of the camera fills only the cells that come into reach. */
export class TintMaps {
  private texture: Texture | null = null;
  private tints: readonly Tint[] | null = null;
  private samplers: ReturnType<typeof tintSampler>[] = [];
  /** A layer for each level of each tint. */
  private colors = new Uint32Array(0);
  private world: VoxelWorld | null = null;
  private epoch = 0;
  private biomesSeen = 0;
  /** For each level: the lowest cell that it holds, along x and z. */
  private readonly corners = new Float64Array(2 * TINT_LEVELS);

  constructor(private readonly gpu: Gpu) {}

  of(tints: readonly Tint[], world: VoxelWorld, position: ArrayLike<number>): Texture {
    if (tints !== this.tints || world !== this.world || world.epoch !== this.epoch)
      this.restart(tints, world);
    if (tints.length === 0) return this.texture!;
    const news = world.biomes.changedSince(this.biomesSeen);
    this.biomesSeen = world.biomes.revision;
    for (let level = 0; level < TINT_LEVELS; level++) this.follow(level, position, news);
    return this.texture!;
  }

  private restart(tints: readonly Tint[], world: VoxelWorld): void {
    const [side, layers] = tints.length > 0 ? [TINT_CELLS, TINT_LEVELS * tints.length] : [1, 1];
    this.texture?.dispose();
    this.texture = this.gpu.createTexture({
      label: 'tints',
      format: 'rgba8unorm',
      sampling: 'repeat',
      width: side,
      height: side,
      layers,
    });
    this.colors = new Uint32Array(side * side * layers);
    this.samplers = tints.map(tintSampler);
    this.corners.fill(Infinity);
    [this.tints, this.world, this.epoch] = [tints, world, world.epoch];
  }

  private follow(level: number, position: ArrayLike<number>, news: readonly number[] | null): void {
    const { corners, samplers, colors } = this;
    const size = TINT_CELL * 4 ** level;
    const left = Math.round(position[0] / size) - TINT_CELLS / 2;
    const top = Math.round(position[2] / size) - TINT_CELLS / 2;
    const oldLeft = corners[2 * level];
    const oldTop = corners[2 * level + 1];
    if (left === oldLeft && top === oldTop && !news) return;
    corners.set([left, top], 2 * level);
    const needsBiomes = this.tints!.some(({ biomes }) => biomes);
    for (let row = top; row < top + TINT_CELLS; row++) {
      for (let column = left; column < left + TINT_CELLS; column++) {
        const x = (column + 0.5) * size;
        const z = (row + 0.5) * size;
        const wasHeld =
          column >= oldLeft && column < oldLeft + TINT_CELLS && row >= oldTop && row < oldTop + TINT_CELLS;
        if (wasHeld && !(news && x >= news[0] && z >= news[1] && x <= news[2] && z <= news[3])) continue;
        const biome = needsBiomes ? this.world!.biomeAt(x, z) : undefined;
        const cell = (column & (TINT_CELLS - 1)) + (row & (TINT_CELLS - 1)) * TINT_CELLS;
        for (let i = 0; i < samplers.length; i++)
          colors[(i * TINT_LEVELS + level) * AREA + cell] = samplers[i](biome, x, z, size);
      }
    }
    for (let layer = level; layer < TINT_LEVELS * samplers.length; layer += TINT_LEVELS) {
      const bytes = new Uint8Array(colors.buffer, 4 * layer * AREA, 4 * AREA);
      this.texture!.write(bytes, { x: 0, y: 0, width: TINT_CELLS, height: TINT_CELLS, layer });
    }
  }
}
