// Plans one world, and answers with the plan or with why its config was refused.
import { VoxelithError } from '../../common/check.ts';
import { planWorld, type Planned } from '../../terrain/classic/map/plan.ts';

export type PlanAnswer = { planned: Planned } | { refusal: string };

self.onmessage = ({ data }: MessageEvent<Parameters<typeof planWorld>>): void => {
  try {
    const planned = planWorld(...data);
    self.postMessage({ planned } satisfies PlanAnswer, { transfer: [planned.table.buffer] });
  } catch (error) {
    if (!(error instanceof VoxelithError)) throw error;
    self.postMessage({ refusal: error.message } satisfies PlanAnswer);
  }
};
