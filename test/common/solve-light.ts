import { SCRIPTS } from '../../src/backend/webgpu/workers/scripts.ts';
import { SolverLink } from '../../src/render/lights/link.ts';
import { OpticsFeed } from '../../src/render/lights/optics.ts';
import type { LightOrder } from '../../src/world/light/solver.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import type { BrickUpdate } from '../../src/world/light/bricks.ts';

/** The light of a few chunks about the surface of hills. */
export async function lightOrder(): Promise<LightOrder> {
  const { ground, registry } = await createVoxelWorld({ preset: 'hills', seed: 3 });
  const setup = {
    table: ground.table,
    size: { across: 2, tall: 2 },
    capacity: 64,
  };
  return {
    setup,
    optics: new OpticsFeed(registry).take(),
    origin: [0, (ground.top(0, 0) >> 5) - 1, 0],
    supplied: [],
  };
}

/** Has the order solved as the flood-fill pass does. */
export async function solveLight(order: LightOrder): Promise<BrickUpdate | null> {
  let link: SolverLink;
  return new Promise<BrickUpdate | null>((resolve) =>
    (link = new SolverLink(SCRIPTS, resolve)).send(order),
  ).finally(() => link.dispose());
}
