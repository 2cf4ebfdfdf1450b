import {
  checkBoolean,
  checkNumber,
  checkRecord,
  checkVec3,
  refuse,
  VoxelithError,
  type Vec3,
} from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import { channelsOf } from '../../blocks/art/material.ts';

export interface LightOptions {
  position: Vec3;
  /** `#rrggbb`, or red, green and blue from 0 to 1. White by default. */
  color?: string | Vec3;
  /** 1 by default, which is about as bright as the sun at two blocks. */
  intensity?: number;
  /** In blocks, 12 by default. Nothing beyond it is lit. */
  range?: number;
  /** Makes it a spot light. */
  direction?: Vec3 | null;
  /** A spot's half angle in degrees, 30 by default. */
  angle?: number;
  /** 0 to 1: how far what it lights takes the light's colour in place of its own. 0 by default. */
  colorize?: number;
  /** `true` by default. They need the `lightShadows` effect. */
  shadows?: boolean;
}

/** A point or spot light. Assign to any member to change it. */
export interface Light extends Required<LightOptions> {
  remove(): void;
}

/** @internal */
export const MAX_LIGHTS = 1024;

function checkColor(name: string, value: unknown): string | Vec3 {
  if (typeof value === 'string')
    return /^#[0-9a-f]{6}$/i.test(value) ? value : refuse(name, '"#rrggbb" or [red, green, blue]', value);
  return Object.freeze(
    checkVec3(name, value, 1).map((part, i) => checkNumber(`${name}[${i}]`, part, 0, 1)),
  ) as Vec3;
}

function checkDirection(name: string, value: unknown): Vec3 | null {
  if (value === null) return null;
  const direction = checkVec3(name, value, 2 * MAX_COORDINATE);
  return Math.hypot(...direction) > 0 ? Object.freeze(direction) : refuse(name, 'longer than zero', value);
}

const FIELDS: { [Key in keyof LightOptions]-?: [unknown, (name: string, value: unknown) => Light[Key]] } = {
  position: [undefined, (name, value) => Object.freeze(checkVec3(name, value, MAX_COORDINATE))],
  color: ['#ffffff', checkColor],
  intensity: [1, (name, value) => checkNumber(name, value, 0, 1000)],
  range: [12, (name, value) => checkNumber(name, value, 0.1, 1024)],
  direction: [null, checkDirection],
  angle: [30, (name, value) => checkNumber(name, value, 1, 89)],
  colorize: [0, (name, value) => checkNumber(name, value, 0, 1)],
  shadows: [true, checkBoolean],
};

/** @internal A light's checked values, and its colour as linear red, green and blue. */
export type LightState = Required<LightOptions> & { linear: number[] };

function linearOf(color: string | Vec3): number[] {
  if (typeof color !== 'string') return [...color];
  return channelsOf(color)
    .slice(0, 3)
    .map((byte) => (byte / 255) ** 2.2);
}

/** @internal Adds a light to the set, and returns the handle that changes it. */
export function addLight(lights: Set<LightState>, options: LightOptions): Light {
  const given = checkRecord('light', options, Object.keys(FIELDS));
  if (lights.size === MAX_LIGHTS) throw new VoxelithError(`An engine can have at most ${MAX_LIGHTS} lights.`);
  const state = {} as LightState & Record<string, unknown>;
  const handle = { remove: (): void => void lights.delete(state) };
  for (const [key, [initial, check]] of Object.entries(FIELDS)) {
    const set = (value: unknown): void => {
      state[key] = check(`light.${key}`, value);
      if (key === 'color') state.linear = linearOf(state.color);
    };
    set(given[key] ?? initial);
    Object.defineProperty(handle, key, { enumerable: true, get: () => state[key], set });
  }
  lights.add(state);
  return Object.seal(handle) as Light;
}
