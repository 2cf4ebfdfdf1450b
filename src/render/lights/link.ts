import { Supervisor, type WorkerScripts } from '../../common/workers/supervisor.ts';
import { isGraph } from '../../terrain/load.ts';
import type { BrickUpdate } from '../../world/light/bricks.ts';
import type { LightOrder, LightSolver } from '../../world/light/solver.ts';

/** Has one order at a time solved. The answer is `null` if the solver was lost, and all that it knew with it. */
export class SolverLink {
  private readonly supervisor: Supervisor<LightSolver>;

  constructor(
    scripts: WorkerScripts,
    private readonly onAnswer: (update: BrickUpdate | null) => void,
  ) {
    this.supervisor = new Supervisor({
      name: 'voxelith light',
      ...scripts,
      // The worker has its own copy of the solver, so this one is fetched only where workers fail.
      inline: async () => (await import('../../world/light/solver.ts')).createLightSolver(),
      maxFailures: 3,
      timeoutMs: 10_000,
    });
  }

  get isBusy(): boolean {
    return this.supervisor.pending > 0;
  }

  send(order: LightOrder): void {
    if (order.setup && isGraph(order.setup.table)) this.supervisor.upgrade();
    this.supervisor.call('solve', order, {
      transfer: order.supplied.flatMap(({ ids }) => ids?.buffer ?? []),
      onResult: this.onAnswer,
      onLost: () => this.onAnswer(null),
    });
  }

  dispose(): void {
    this.supervisor.stop();
  }
}
