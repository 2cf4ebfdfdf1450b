/** The presets that a seed alone defines, with their titles. */
export const PRESETS = {
  continent: 'Continent',
  islands: 'Islands',
  canyons: 'Canyons',
  wilds: 'Wilds',
  hills: 'Hills',
  lakes: 'Lakes',
  caverns: 'Caverns',
  flat: 'Flat',
  empty: 'Empty',
};

/** Every new world has it. */
export const SIMULATION = { fluids: true, falling: true };

export type Preset = keyof typeof PRESETS;

export function isPreset(name: string): name is Preset {
  return Object.hasOwn(PRESETS, name);
}

export function describeWorld({ preset, seed }: { preset: string; seed: number | string }): string {
  if (preset === 'flat' || preset === 'empty') return PRESETS[preset];
  return isPreset(preset) ? `${PRESETS[preset]}, seed ${seed}` : 'From a heightmap';
}
