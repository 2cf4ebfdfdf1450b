import type { WorkerScripts } from '../../../common/workers/supervisor.ts';
import worker from './build.worker.ts?worker&inline';

export const SCRIPTS: WorkerScripts = { worker, spare: () => import('./graph.worker.ts?worker&inline') };
