import type { Block, BlockRegistry } from '../../blocks/registry.ts';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkNumber,
  checkPattern,
  checkRecord,
  checkText,
  checkVec3,
  type Vec3,
} from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import { blockOf } from '../../entities/models/block-shape.ts';

export interface ParticleOptions {
  /** Debris tumbles and lands, smoke rises and spreads, and sparks fly and glow. */
  kind: 'debris' | 'smoke' | 'sparks';
  position: Vec3;
  /** Debris shows pieces of this block. */
  block?: string;
  /** `#rrggbb`. It multiplies a block's own. */
  color?: string;
  /** Up to 4,096. With `repeat`, how many there are at once. */
  count?: number;
  /** Of each one, in blocks. */
  size?: number;
  /** The most that one starts with, in blocks a second. */
  speed?: number;
  /** In blocks: how far from `position` they start, along each axis. */
  spread?: number;
  /** The longest that one lasts. */
  seconds?: number;
  /** Each starts again when it ends, until `remove`. */
  repeat?: boolean;
}

export interface Particles {
  remove(): void;
}

export interface Burst extends Required<Omit<ParticleOptions, 'block' | 'kind'>> {
  /** In the order of `KINDS`. */
  kind: number;
  block: Block | null;
  /** The scene's time. */
  since: number;
  seed: number;
}

/** In the order that wgsl/render/marks/particles.wgsl knows. */
const KINDS = {
  debris: { color: '#ffffff', count: 32, size: 0.12, speed: 3.5, spread: 0.4, seconds: 1.4 },
  smoke: { color: '#c4c4c4', count: 24, size: 0.5, speed: 1.2, spread: 0.15, seconds: 3 },
  sparks: { color: '#ff8830', count: 32, size: 0.025, speed: 7, spread: 0.03, seconds: 0.8 },
};
const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];

export function checkBurst(options: unknown, registry: BlockRegistry): Omit<Burst, 'since' | 'seed'> {
  const given = checkRecord('particles', options, [
    'kind',
    'position',
    'block',
    'repeat',
    ...Object.keys(KINDS.debris),
  ]);
  const kind = checkChoice('particles.kind', given.kind, KIND_NAMES);
  const number = (key: 'size' | 'speed' | 'spread' | 'seconds', min: number): number =>
    checkNumber(`particles.${key}`, given[key] ?? KINDS[kind][key], min, 256);
  return {
    kind: KIND_NAMES.indexOf(kind),
    position: checkVec3('particles.position', given.position, MAX_COORDINATE),
    block:
      given.block === undefined
        ? null
        : blockOf(registry, checkText('particles.block', given.block), 'block in particles'),
    color: checkPattern('particles.color', given.color ?? KINDS[kind].color, /^#[0-9a-f]{6}$/i, '"#rrggbb"'),
    count: checkInteger('particles.count', given.count ?? KINDS[kind].count, 1, 4096),
    size: number('size', 0.001),
    speed: number('speed', 0),
    spread: number('spread', 0),
    seconds: number('seconds', 0.01),
    repeat: checkBoolean('particles.repeat', given.repeat ?? false),
  };
}
