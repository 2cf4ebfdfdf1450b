// Makes worlds without freezing the page: a map is planned in a worker, where there are workers.
import { loadWorker, Supervisor } from '../../common/workers/supervisor.ts';
import type { Planned, planWorld } from '../../terrain/classic/map/plan.ts';
import type { WorldConfig } from '../config.ts';
import { createVoxelWorld, loadStoredTiles, planHere } from '../create.ts';
import type { Planner } from '../reconfigure.ts';
import type { VoxelWorld } from '../world.ts';

const planInWorker: Planner = async (config, live) => {
  // A world without a map is planned sooner than a worker starts.
  if (config.waterShare === null) return planHere(config, live);
  const [worker, tiles] = await Promise.all([
    loadWorker(() => import('./plan.worker.ts?worker&inline')),
    loadStoredTiles(config),
  ]);
  const job: Parameters<typeof planWorld> = [config, tiles, live];
  const supervisor = new Supervisor({
    name: 'voxelith planner',
    worker,
    inline: () => ({ plan: (_job: typeof job) => planHere(config, live) }),
    maxFailures: 1,
  });
  return new Promise<Planned>((onResult, onError) => {
    const plan = (): unknown => supervisor.call('plan', job, { onResult, onError, onLost: plan });
    plan();
  }).finally(() => supervisor.stop());
};

export function planVoxelWorld(config: WorldConfig | string): Promise<VoxelWorld> {
  return createVoxelWorld(config, planInWorker);
}
