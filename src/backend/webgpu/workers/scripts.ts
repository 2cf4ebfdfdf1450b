import type { WorkerScripts } from '../../../common/workers/supervisor.ts';
import worker from './world.worker.ts?worker&inline';

export const SCRIPTS: WorkerScripts = { worker, forGraphs: () => import('./graph.worker.ts?worker&inline') };
