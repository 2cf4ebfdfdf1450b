import {
  checkBoolean,
  checkInteger,
  checkNumber,
  checkRecord,
  isRecord,
  refuse,
} from '../../common/check.ts';

/** Every effect, with its settings. */
export interface EffectSettings {
  /** Sun and moon shadows. `distance` is in blocks. */
  shadows: { cascades: number; resolution: number; samples: number; distance: number };
  /** The shadows of mountains, beyond the cascades. It needs `shadows`. */
  farShadows: Record<string, never>;
  ssao: { samples: number; radius: number };
  /** One screen-space bounce of coloured light. */
  bounce: { samples: number };
  /** Flood-fill light, within `distance` blocks of the camera. */
  light: { distance: number };
  /** Screen-space shadows of point and spot lights. */
  lightShadows: { samples: number };
  /** Sun, moon and stars. Without it the sky is a plain gradient. */
  sky: Record<string, never>;
  /** The sky and the haze take their colours from how air scatters sunlight. Without it they are gradients. */
  atmosphere: Record<string, never>;
  clouds: { coverage: number };
  /** Clouds have depth, and can be flown through. Without it they are a sheet. It needs `clouds`. */
  cloudVolumes: { samples: number };
  /** It needs `clouds`. */
  cloudShadows: Record<string, never>;
  fog: { density: number };
  /** Mist over low ground, around sunrise. It needs `fog`. */
  mist: { density: number };
  /** Shafts of light in the air near the camera. It needs `shadows`. */
  sunbeams: { samples: number; strength: number };
  /** Far land is lit by its slope, and not by the faces of its voxels. */
  slopes: Record<string, never>;
  /** Leaves and plants glow against the sun, which falls through leaves in patches. */
  translucency: Record<string, never>;
  /** Blocks with a `gloss` mirror the sun and the sky. */
  highlights: Record<string, never>;
  /** Waves, refraction, blur, caustics and bubbles. */
  water: { waves: number };
  /** Where water meets the shore. It needs `water`. */
  foam: Record<string, never>;
  /** Sunlight takes the colour of stained glass. It needs `shadows`. */
  stainedLight: Record<string, never>;
  /** Rain and snow. `seconds` is how long a change of `weather` takes. */
  weather: { seconds: number };
  /** Terrain mirrored in water. */
  reflections: { samples: number };
  /** Shafts of light under water. */
  shafts: { samples: number };
  /** Transparent faces that are shaded in order. Those behind them only tint. Without it there is one. */
  transparency: { layers: number };
  wind: { strength: number };
  /** Fine blades on grass within `distance` blocks. */
  grass: { distance: number };
  bloom: { strength: number };
  /** Smooths edges within one frame, where `temporal` does not apply. */
  antialias: Record<string, never>;
  /** Adds up frames. `scale` is the share of the picture's width and height that each is drawn at. */
  temporal: { scale: number };
  /** The exposure follows the brightness of the picture. It needs `grading`. */
  adaptation: { strength: number };
  /** The filmic curve and colour grading. `moonlight` is the strength of the night's blue tint. */
  grading: { exposure: number; saturation: number; moonlight: number };
}

export type EffectName = keyof EffectSettings;
/** `false` turns all effects off. By name: a switch, or settings, which also turn it on. */
export type EffectsOption = boolean | { [Name in EffectName]?: boolean | Partial<EffectSettings[Name]> };
export type Effects = {
  [Name in EffectName]: { on: boolean } & (string extends keyof EffectSettings[Name]
    ? unknown
    : EffectSettings[Name]);
};

type Check = (name: string, value: unknown) => number;
const whole =
  (min: number, max: number): Check =>
  (name, value) =>
    checkInteger(name, value, min, max);
const real =
  (min: number, max: number): Check =>
  (name, value) =>
    checkNumber(name, value, min, max);

const CHECKS: { [Name in EffectName]: Record<keyof EffectSettings[Name], Check> } = {
  shadows: {
    cascades: whole(1, 4),
    resolution: whole(256, 4096),
    samples: whole(1, 16),
    distance: real(8, 2048),
  },
  farShadows: {},
  ssao: { samples: whole(2, 32), radius: real(0.25, 8) },
  bounce: { samples: whole(2, 32) },
  light: { distance: real(16, 128) },
  lightShadows: { samples: whole(2, 64) },
  sky: {},
  atmosphere: {},
  clouds: { coverage: real(0, 1) },
  cloudVolumes: { samples: whole(4, 128) },
  cloudShadows: {},
  fog: { density: real(0, 100) },
  mist: { density: real(0, 10) },
  sunbeams: { samples: whole(2, 32), strength: real(0, 10) },
  slopes: {},
  translucency: {},
  highlights: {},
  water: { waves: real(0, 3) },
  foam: {},
  stainedLight: {},
  weather: { seconds: real(0, 3600) },
  reflections: { samples: whole(4, 64) },
  shafts: { samples: whole(2, 32) },
  transparency: { layers: whole(1, 3) },
  wind: { strength: real(0, 3) },
  grass: { distance: real(4, 48) },
  bloom: { strength: real(0, 4) },
  antialias: {},
  temporal: { scale: real(0.5, 1) },
  adaptation: { strength: real(0, 2) },
  grading: { exposure: real(0.05, 20), saturation: real(0, 3), moonlight: real(0, 2) },
};

export const EFFECT_NAMES = Object.keys(CHECKS) as EffectName[];

/** Checks the option, and lays it over a quality level's effects. */
export function resolveEffects(base: Effects, option: unknown): Effects {
  if (typeof option !== 'boolean' && !isRecord(option))
    refuse('effects', 'true, false or switches by name', option);
  const given = isRecord(option) ? checkRecord('effects', option, EFFECT_NAMES) : {};
  const entries = EFFECT_NAMES.map((name) => {
    const value = option === false ? false : (given[name] ?? base[name].on);
    if (!isRecord(value)) return [name, { ...base[name], on: checkBoolean(`effects.${name}`, value) }];
    const checks: Record<string, Check> = CHECKS[name];
    const settings = Object.entries(checkRecord(`effects.${name}`, value, Object.keys(checks)))
      .filter(([, setting]) => setting !== undefined)
      .map(([key, setting]) => [key, checks[key](`effects.${name}.${key}`, setting)]);
    return [name, { ...base[name], ...Object.fromEntries(settings), on: true }];
  });
  return Object.fromEntries(entries) as Effects;
}
