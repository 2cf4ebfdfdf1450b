// Makes point lights, which cast shadows at night, of the lamps in the pages that are shown.
import type { FrameContext, Pass } from '../context.ts';
import { sunAngle } from '../look/daylight.ts';
import type { LightState } from '../lights/lights.ts';
import type { Pages } from './pages/pages.ts';
import type { Lamp } from './recipe/recipe.ts';

/** The rest have only their flood-fill light. */
const MAX_LAMPS = 128;
const [INTENSITY, RANGE_BLOCKS] = [4.5, 16];
/** The sine of the sun's angle along its path, where lamps start to glow. They are fully lit at sunset. */
const FIRST_GLOW = 0.14;

/** From 0 by day to 1. */
export function litShare({ hour, world }: FrameContext['scene']): number {
  if (world.config.sky === 'cavern') return 1;
  return Math.min(Math.max(1 - Math.sin(sunAngle(hour)) / FIRST_GLOW, 0), 1);
}

function lightOf({ position, emission }: Lamp): LightState {
  // A level is a step of distance, so a few levels less are much less light.
  const linear = emission.map((level) => (level / 15) ** 4);
  const shape = { range: RANGE_BLOCKS, direction: null, angle: 30, colorize: 0.4, shadows: true };
  return { ...shape, position, color: '', linear, intensity: 0 };
}

export class LampsPass implements Pass {
  readonly io = {};
  private lights: LightState[] = [];
  private madeFor: Lamp[] | null = null;

  constructor(
    private readonly context: FrameContext,
    private readonly pages: Pages,
  ) {}

  prepare(): void {
    const { context, pages } = this;
    if (pages.lamps !== this.madeFor) this.lights = pages.lamps.slice(0, MAX_LAMPS).map(lightOf);
    this.madeFor = pages.lamps;
    const lit = context.plan.effects.light.on ? litShare(context.scene) : 0;
    for (const light of this.lights) light.intensity = INTENSITY * lit;
    context.scene.lamps = lit > 0 ? this.lights : undefined;
  }
}
