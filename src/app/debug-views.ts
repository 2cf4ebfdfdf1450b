import type { Engine } from '../index.ts';

export const DEBUG_VIEWS: Record<Engine['debugView'], string> = {
  none: 'None',
  normal: 'Normals',
  albedo: 'Albedo',
  depth: 'Depth',
  level: 'Level of detail',
  ao: 'Ambient occlusion',
  shadow: 'Shadows',
  light: 'Light',
};

/** Switches to the next one and returns its title. */
export function cycleDebugView(engine: Engine): string {
  const names = Object.keys(DEBUG_VIEWS) as Engine['debugView'][];
  engine.debugView = names[(names.indexOf(engine.debugView) + 1) % names.length];
  return DEBUG_VIEWS[engine.debugView];
}
