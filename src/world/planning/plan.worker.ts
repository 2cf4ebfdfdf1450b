import { serveInWorker } from '../../common/workers/serve.ts';
import { planWorld, type Planned } from '../../terrain/classic/map/plan.ts';

serveInWorker({ plan: (job: Parameters<typeof planWorld>) => planWorld(...job) }, ({ table }: Planned) => [
  table.buffer,
]);
