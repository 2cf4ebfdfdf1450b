// Makes worlds without freezing the page: a map is planned in a worker, where there are workers.
import { loadWorker, Supervisor } from '../../common/workers/supervisor.ts';
import type { Planned } from '../../terrain/classic/map/plan.ts';
import type { WorldConfig } from '../config.ts';
import { createVoxelWorld, planHere, type Planner } from '../create.ts';
import type { VoxelWorld } from '../world.ts';

const planInWorker: Planner = async (...job) => {
  // A world without a map is planned sooner than a worker starts.
  if (job[0].waterShare === null) return planHere(...job);
  const supervisor = new Supervisor({
    name: 'voxelith planner',
    worker: await loadWorker(() => import('./plan.worker.ts?worker&inline')),
    inline: () => ({ plan: (input: typeof job) => planHere(...input) }),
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
