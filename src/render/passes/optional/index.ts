// The passes that `low` does without, by the names of their places.
export { GrassPass as grass } from '../grass.ts';
export { DebugPass as debug } from '../lights/debug.ts';
export { DynamicLightsPass as dynamicLights } from '../lights/dynamic-lights.ts';
export { OcclusionPass as occlusion } from '../lights/occlusion.ts';
export { AdaptationPass as adaptation } from '../post/adaptation.ts';
export { BloomPass as bloom } from '../post/bloom.ts';
export { TemporalPass as temporal } from '../post/temporal.ts';
export { DisplayEffectsPass as displayEffects, HdrEffectsPass as hdrEffects } from '../post/user-effects.ts';
export { PanesPass as panes } from '../shadows/panes.ts';
export { AirPass as air } from '../sky/air.ts';
export { BackgroundPass as background } from '../sky/background.ts';
export { SkyTablePass as skyTable } from '../sky/sky-table.ts';
export { PrecipitationPass as precipitation, WeatherPass as weather } from '../sky/weather.ts';
export { TintsPass as tints } from '../tints.ts';
