// A small explorer, in sixteenths of a block. It stands on y = 0, faces +z, and is 1.8 blocks high.
import type { Vec3 } from '../../src/common/check.ts';

/** Each with its parent and its place. Parents come first. */
export const JOINTS: Record<string, [parent: string | null, place: Vec3]> = {
  hips: [null, [0, 11, 0]],
  head: ['hips', [0, 20.5, 0]],
  'arm.left': ['hips', [5.5, 19, 0]],
  'arm.right': ['hips', [-5.5, 19, 0]],
  'hand.left': ['arm.left', [5.5, 11.5, 0]],
  'hand.right': ['arm.right', [-5.5, 11.5, 0]],
  'leg.left': ['hips', [2, 11, 0]],
  'leg.right': ['hips', [-2, 11, 0]],
  'shin.left': ['leg.left', [2, 6, 0]],
  'shin.right': ['leg.right', [-2, 6, 0]],
};

/** The colour at a point of a face, whose normal is given. */
export type Painter = (point: Vec3, normal: Vec3) => string;

export interface Box {
  /** Its joint, or that of its upper half and that of its lower, between which it bends. */
  joints: string[];
  min: Vec3;
  max: Vec3;
  paint: Painter;
}

const [SKIN, HAIR, COAT, SEAM, SCARF] = ['#e3ae83', '#5b3820', '#e0902c', '#b26a1c', '#c23a32'];
const [CLOTH, LEATHER, FELT, BRASS] = ['#41526b', '#6b4528', '#4f7d4a', '#f0d060'];

const head: Painter = ([x, y, z], [, , ahead]) => {
  const aside = Math.abs(x);
  if (y > 25.5 || z < -0.5 || (z < 2 && y > 24)) return y > 21.5 ? HAIR : SKIN;
  if (ahead > 0 && aside > 1 && aside < 2 && y > 22.5 && y < 24.5) return '#262230';
  if (ahead > 0 && aside > 2 && aside < 3 && y > 21.5 && y < 22.5) return '#e08f74';
  return ahead > 0 && aside < 1 && y > 21.5 && y < 22.5 ? '#a4583f' : SKIN;
};

const coat: Painter = ([x, y], [, , ahead]) => {
  if (y > 12 && y < 13) return ahead > 0 && Math.abs(x) < 1 ? BRASS : LEATHER;
  if (ahead > 0 && Math.abs(x) > 2 && Math.abs(x) < 3 && y > 13) return LEATHER;
  return ahead > 0 && x > 0 && x < 1 ? SEAM : COAT;
};

function limbs(side: string, x: number): Box[] {
  return [
    {
      joints: [`arm.${side}`],
      min: [5.5 * x - 1.5, 10.5, -1.5],
      max: [5.5 * x + 1.5, 20.5, 1.5],
      paint: ([, y]) => (y < 12.5 ? SKIN : y < 13.5 ? SEAM : COAT),
    },
    {
      joints: [`leg.${side}`, `shin.${side}`],
      min: [2 * x - 1.75, 1, -1.75],
      max: [2 * x + 1.75, 11, 1.75],
      paint: ([, y]) => (y < 4 ? LEATHER : CLOTH),
    },
    {
      joints: [`shin.${side}`],
      min: [2 * x - 1.9, 0, -1.9],
      max: [2 * x + 1.9, 2, 3],
      paint: () => '#4a2f1c',
    },
  ];
}

export const BOXES: Box[] = [
  { joints: ['hips'], min: [-4, 10, -2.5], max: [4, 20, 2.5], paint: coat },
  { joints: ['hips'], min: [-3.6, 19.2, -3], max: [3.6, 20.7, 3], paint: () => SCARF },
  {
    joints: ['hips'],
    min: [-3, 12, -5.5],
    max: [3, 19, -2.5],
    paint: ([x, y]) => (y > 16 ? '#7f5632' : Math.abs(x) < 1 && y > 15 ? BRASS : LEATHER),
  },
  { joints: ['head'], min: [-4, 20.5, -3.5], max: [4, 26.5, 3.5], paint: head },
  { joints: ['head'], min: [-5.5, 26, -5], max: [5.5, 26.8, 5.5], paint: () => FELT },
  {
    joints: ['head'],
    min: [-3.5, 26.8, -3],
    max: [3.5, 28.8, 3],
    paint: ([, y]) => (y < 27.8 ? LEATHER : FELT),
  },
  ...limbs('left', 1),
  ...limbs('right', -1),
];

/** For a share of the animation: how far joints are turned around x, in degrees, and how far the hips are lifted. */
type Motion = (share: number) => Record<string, number>;

const wave = (share: number): number => Math.sin(2 * Math.PI * share);

export const ANIMATIONS: Record<string, [seconds: number, motion: Motion]> = {
  idle: [
    3,
    (t) => ({
      'arm.left': 3 * wave(t),
      'arm.right': -3 * wave(t),
      head: 2 * wave(t + 0.25),
      lift: 0.1 * wave(t) - 0.1,
    }),
  ],
  walk: [
    0.7,
    (t) => ({
      'arm.left': 35 * wave(t),
      'arm.right': -35 * wave(t),
      'leg.left': -38 * wave(t) - 6,
      'leg.right': 38 * wave(t) - 6,
      'shin.left': 8 + 45 * Math.max(wave(t + 0.3), 0),
      'shin.right': 8 + 45 * Math.max(wave(t + 0.8), 0),
      lift: 0.5 * wave(2 * t + 0.25) - 0.6,
    }),
  ],
  jump: [
    1,
    (t) => ({
      'arm.left': -70 + 8 * wave(t),
      'arm.right': 30,
      'leg.left': 15,
      'leg.right': -50,
      'shin.left': 30,
      'shin.right': 65,
    }),
  ],
  swing: [0.4, (t) => ({ 'arm.right': -85 - 45 * wave(t), 'arm.left': 10, head: 8 })],
};
