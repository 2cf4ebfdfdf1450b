// In: the scene's lights. Out: `lightList`, `lightTiles` and `dynamic` (wgsl/render/lights/dynamic.wgsl).
import program from '../../../wgsl/render/lighting.wgsl?render';
import type { Texture, Uniforms } from '../../backend/gpu.ts';
import { NEAR } from '../../constants.ts';
import type { FrameContext, Pass } from '../context.ts';
import { FX_ORTHO, LIGHT_TILES, ORTHO_DEPTH } from '../switches.ts';
import { MAX_LIGHTS, type LightState } from '../lights/lights.ts';

const WORDS_A_TILE = MAX_LIGHTS / 32;
/** Radiance at one block from a light of intensity 1. */
const STRENGTH = 12;

/** Culls the lights to a grid of screen tiles. A tile has a bit for every light, so it cannot overflow. */
export class DynamicLightsPass implements Pass {
  private readonly uniforms: Uniforms;
  private readonly list: Texture;
  private readonly tiles: Texture;
  private readonly listData = new Float32Array(12 * MAX_LIGHTS);
  private readonly listWords = new Uint32Array(this.listData.buffer);
  private readonly tileData = new Uint32Array(WORDS_A_TILE * LIGHT_TILES ** 2);
  /** The first and last tile across, and then down. */
  private readonly span = new Int32Array(4);
  private count = 0;

  constructor(private readonly context: FrameContext) {
    const { gpu, resources } = context;
    resources.dynamicLights = this.uniforms = gpu.createUniforms(program.structs.DynamicLights);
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
    const { pose } = scene;
    const { listData, span } = this;
    const at = 12 * this.count;
    const length = direction ? Math.hypot(direction[0], direction[1], direction[2]) : 1;
    let x = 0;
    let y = 0;
    let depth = 0;
    for (let axis = 0; axis < 3; axis++) {
      const offset = (listData[at + axis] = position[axis] - pose.position[axis]);
      x += offset * pose.right[axis];
      y -= offset * pose.up[axis];
      depth += offset * pose.forward[axis];
      listData[at + 4 + axis] = linear[axis] * intensity * STRENGTH;
      listData[at + 8 + axis] = direction ? direction[axis] / length : 0;
    }
    // A view with no perspective is culled as one from far away.
    const half = this.context.plan.switches & FX_ORTHO ? this.context.orthoHalf : undefined;
    if (half) depth = ORTHO_DEPTH;
    if (!this.findSpan(0, x, depth, range, half ? half[0] / depth : (pose.tanHalfFov * width) / height))
      return;
    if (!this.findSpan(2, y, depth, range, half ? half[1] / depth : pose.tanHalfFov)) return;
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

  /** The tiles that the cube around a light covers along one axis of the screen. False if there are none. */
  private findSpan(at: number, centre: number, depth: number, range: number, tanHalfAngle: number): boolean {
    const near = Math.max(depth - range, NEAR);
    const far = depth + range;
    const low = (centre - range) / (centre < range ? near : far) / tanHalfAngle;
    const high = (centre + range) / (centre > -range ? near : far) / tanHalfAngle;
    this.span[at] = (Math.max(low, -1) * 0.5 + 0.5) * LIGHT_TILES;
    this.span[at + 1] = Math.min((high * 0.5 + 0.5) * LIGHT_TILES, LIGHT_TILES - 1);
    return far > NEAR && low < 1 && high > -1;
  }
}
