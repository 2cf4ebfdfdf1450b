// Makes worlds without freezing the page: a map is planned in a worker, where there are workers.
import { VoxelithError } from '../../common/check.ts';
import type { WorldConfig } from '../config.ts';
import { createVoxelWorld, planHere, type Planner } from '../create.ts';
import type { VoxelWorld } from '../world.ts';
import type { PlanAnswer } from './plan.worker.ts';

/** Resolves to `null` if the worker fails, as under a policy that forbids workers. */
async function askWorker(...job: Parameters<Planner>): Promise<PlanAnswer | null> {
  let worker: Worker | undefined;
  try {
    const { default: PlanWorker } = await import('./plan.worker.ts?worker&inline');
    return await new Promise<PlanAnswer>((resolve, reject) => {
      worker = new PlanWorker({ name: 'voxelith planner' });
      worker.onmessage = ({ data }: MessageEvent<PlanAnswer>) => resolve(data);
      worker.onmessageerror = reject;
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      worker.postMessage(job);
    });
  } catch {
    return null;
  } finally {
    worker?.terminate();
  }
}

const planAside: Planner = async (config, tiles, live) => {
  const answer =
    config.waterShare !== null && typeof Worker === 'function' ? await askWorker(config, tiles, live) : null;
  if (!answer) return planHere(config, tiles, live);
  if ('refusal' in answer) throw new VoxelithError(answer.refusal);
  return answer.planned;
};

export function planVoxelWorld(config: WorldConfig | string): Promise<VoxelWorld> {
  return createVoxelWorld(config, planAside);
}
