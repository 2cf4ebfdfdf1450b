import { checkBoolean, checkInteger, checkRecord } from '../../common/check.ts';
import type { VoxelWorld } from '../world.ts';
import type { Simulation } from './simulation.ts';

/** What moves by itself, as time passes in `world.step`. */
export interface SimulationConfig {
  /** Water and lava flow, and carry bodies along. */
  fluids: boolean;
  /** Sand, and each other block that `falls`, does. */
  falling: boolean;
  /** The most blocks that one step of 1/60 s looks at. The rest wait. */
  budget: number;
}

export function checkSimulation(name: string, value: unknown): SimulationConfig {
  const {
    fluids = false,
    falling = false,
    budget = 256,
  } = checkRecord(name, value, ['fluids', 'falling', 'budget']);
  return {
    fluids: checkBoolean(`${name}.fluids`, fluids),
    falling: checkBoolean(`${name}.falling`, falling),
    budget: checkInteger(`${name}.budget`, budget, 1, 65536),
  };
}

/** Its code is fetched only for a config that asks for it. */
export async function createSimulation(
  world: VoxelWorld,
  { simulation }: { simulation?: SimulationConfig },
): Promise<Simulation | null> {
  if (!simulation?.fluids && !simulation?.falling) return null;
  return new (await import('./simulation.ts')).Simulation(world, simulation);
}
