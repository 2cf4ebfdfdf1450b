// Plans other terrain for a world that is in use, and so must keep the ids of its blocks.
import { colorOfName } from '../blocks/color.ts';
import type { BlockRegistry } from '../blocks/registry.ts';
import { leniently, refuse } from '../common/check.ts';
import { ClassicGround } from '../terrain/classic/land/ground.ts';
import type { LiveBlocks, Planned } from '../terrain/classic/map/plan.ts';
import type { Ground } from '../terrain/ground.ts';
import {
  graphs,
  loadBlockSet,
  resolveWorldConfig,
  withOwnBlocks,
  type ResolvedWorldConfig,
  type WorldConfig,
} from './config.ts';
import { createSimulation } from './simulation/config.ts';
import type { VoxelWorld } from './world.ts';

/** `planWorld`, here or elsewhere. `live` is given for a world that is in use. */
export type Planner = (config: ResolvedWorldConfig, live?: LiveBlocks) => Promise<Planned>;

/** Every text in a config that could be the name of a colour or of a state. */
function passingNamesIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === 'string' && (colorOfName(value) || /^[^:]+\[/.test(value))) found.add(value);
  else if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value))
    for (const part of Object.values(value)) passingNamesIn(part, found);
  return found;
}

export async function groundFor(
  config: ResolvedWorldConfig,
  registry: BlockRegistry,
  planner: Planner,
): Promise<Ground> {
  if (config.terrain) return graphs!.createGround({ ...config, terrain: config.terrain }, registry);
  for (const name of passingNamesIn({ ...config, blocks: null })) leniently(() => registry.pin(name));
  for (;;) {
    const { meshRevision } = registry;
    const planned = await planner(withOwnBlocks(config, registry), registry.snapshot());
    // A block that changed its shape or layer meanwhile would be wrong in the table.
    if (registry.meshRevision !== meshRevision) continue;
    for (const name of planned.blockNames) registry.pin(name);
    return new ClassicGround(planned.table, planned.plan);
  }
}

export function checkSuitsSource({ preset, terrain }: ResolvedWorldConfig): void {
  if (terrain) refuse('The terrain of a world with a chunk source', 'left out', terrain);
  if (preset !== 'empty') refuse('The preset of a world with a chunk source', '"empty"', preset);
}

/** Carries out `setConfig`. Calls are numbered, and the last that was accepted wins. */
export class Reconfigurer {
  private made = 0;
  private wanted = 0;

  constructor(
    private readonly world: VoxelWorld,
    private readonly planner: Planner,
  ) {}

  async apply(given: WorldConfig | string): Promise<void> {
    const { world } = this;
    const call = ++this.made;
    const config = await resolveWorldConfig(given);
    const blockSet = config.blockSet && (await loadBlockSet());
    if (call < this.wanted) return;
    if (world.hasSource) checkSuitsSource(config);
    world.addBlocks(config.blocks, config.tiles);
    if (blockSet && !world.registry.blockSet) world.useBlockSet(blockSet);
    this.wanted = call;
    const ground = await groundFor(config, world.registry, this.planner);
    const simulation = await createSimulation(world, config);
    if (this.wanted !== call) return;
    // It may have been given a source meanwhile.
    if (world.supply) checkSuitsSource(config);
    world.adopt(config, ground, simulation);
  }
}
