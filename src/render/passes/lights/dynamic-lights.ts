// Point and spot lights, for wgsl/render/lights/dynamic.wgsl.
import type { Texture } from '../../../backend/gpu.ts';
import { NEAR } from '../../../constants.ts';
import type { FrameContext, Pass } from '../../context.ts';
import { LIGHT_TILES } from '../../shader-constants.ts';
import { MAX_LIGHTS, type LightState } from '../../lights/lights.ts';
import { PLACES } from '../optional/places.ts';

const WORDS_A_TILE = MAX_LIGHTS / 32;
/** Radiance at one block from a light of intensity 1. */
const STRENGTH = 12;

const IO = PLACES.dynamicLights;

/** Culls the lights to a grid of screen tiles. A tile has a bit for every light, so it cannot overflow. */
export class DynamicLightsPass implements Pass {
  readonly io = IO;
  private readonly uniforms;
  private readonly list: Texture;
  private readonly tiles: Texture;
  private readonly listData = new Float32Array(12 * MAX_LIGHTS);
  private readonly listWords = new Uint32Array(this.listData.buffer);
  private readonly tileData = new Uint32Array(WORDS_A_TILE * LIGHT_TILES ** 2);
  /** The first and last tile across, and then down. */
  private readonly span = new Int32Array(4);
  private count = 0;

  constructor(private readonly context: FrameContext<typeof IO>) {
    const { gpu, resources } = context;
    this.uniforms = resources.dynamicLights;
    resources.lightList = this.list = gpu.createTexture({
      label: 'lights',
      format: 'rgba32uint',
      width: 3,
      height: MAX_LIGHTS,
    });
    const size = { width: WORDS_A_TILE, height: LIGHT_TILES ** 2 };
    resources.lightTiles = this.tiles = gpu.createTexture({
      label: 'light tiles',
      format: 'r32uint',
      ...size,
    });
  }

  prepare(): void {
    const { lights, lamps } = this.context.scene;
    const { effects } = this.context.plan;
    if (!lights?.size && !lamps && this.count === 0) return;
    this.count = 0;
    this.tileData.fill(0);
    if (lights) for (const light of lights) this.add(light);
    if (lamps) for (const lamp of lamps) if (this.count < MAX_LIGHTS) this.add(lamp);
    this.list.write(this.listWords);
    this.tiles.write(this.tileData);
    this.uniforms.data.set('words', Math.ceil(this.count / 32));
    this.uniforms.data.set('shadowSamples', effects.lightShadows.on ? effects.lightShadows.samples : 0);
    this.uniforms.upload();
  }

  private add({ position, linear, intensity, range, direction, angle, colorize, shadows }: LightState): void {
    const { scene, width, height } = this.context;
    const { view } = scene;
    const { listData, span } = this;
    const at = 12 * this.count;
    const length = direction ? Math.hypot(direction[0], direction[1], direction[2]) : 1;
    for (let axis = 0; axis < 3; axis++) {
      listData[at + axis] = position[axis] - view.position[axis];
      listData[at + 4 + axis] = linear[axis] * intensity * STRENGTH;
      listData[at + 8 + axis] = direction ? direction[axis] / length : 0;
    }
    if (!this.findSpan(0, position, range, width) || !this.findSpan(1, position, range, height)) return;
    listData[at + 3] = shadows ? range : -range;
    listData[at + 7] = colorize;
    listData[at + 11] = direction ? Math.cos((angle * Math.PI) / 180) : -1;
    for (let row = span[2]; row <= span[3]; row++) {
      for (let column = span[0]; column <= span[1]; column++) {
        this.tileData[(row * LIGHT_TILES + column) * WORDS_A_TILE + (this.count >> 5)] |= 1 << this.count;
      }
    }
    this.count++;
  }

  /** The tiles that a light's reach covers along one axis of the screen. False if there are none. */
  private findSpan(axis: number, position: ArrayLike<number>, range: number, pixels: number): boolean {
    const { view } = this.context.scene;
    const m = view.clipFromCamera;
    const depth = view.transform(position, 2);
    const near = view.apparentDepth(Math.max(depth - range, NEAR));
    const far = view.apparentDepth(depth + range);
    // From the picture's middle, in halves of its side, and times the apparent depth.
    const centre = (2 * view.transform(position, axis)) / pixels - view.apparentDepth(depth);
    const reach = range * Math.sqrt(m[axis] ** 2 + m[4 + axis] ** 2 + m[8 + axis] ** 2);
    const low = (centre - reach) / (centre < reach ? near : far);
    const high = (centre + reach) / (centre > -reach ? near : far);
    this.span[2 * axis] = (Math.max(low, -1) * 0.5 + 0.5) * LIGHT_TILES;
    this.span[2 * axis + 1] = Math.min((high * 0.5 + 0.5) * LIGHT_TILES, LIGHT_TILES - 1);
    return depth + range > NEAR && low < 1 && high > -1;
  }
}
