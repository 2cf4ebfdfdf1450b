import type { BrickUpdate } from '../../world/light/bricks.ts';
import LightWorker from './light.worker.ts?worker&inline';
import { LightSolver, type LightOrder } from './solver.ts';

/** A worker that is killed sends no event, so one that owes an answer for this long counts as dead. */
const SILENCE_MS = 10000;
/** After this many deaths in a row, as under a policy that forbids workers, the main thread does the work. */
const MAX_DEATHS = 3;

/** Has one order at a time solved. The answer is `null` if the solver was lost, and all that it knew with it. */
export class SolverLink {
  isBusy = false;
  private worker: Worker | null = null;
  private inline: LightSolver | null = null;
  private deaths = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onAnswer: (update: BrickUpdate | null) => void) {}

  send(order: LightOrder): void {
    this.isBusy = true;
    if (this.deaths >= MAX_DEATHS) {
      this.timer = setTimeout(() => this.finish((this.inline ??= new LightSolver()).solve(order)));
      return;
    }
    try {
      (this.worker ??= this.hire()).postMessage(
        order,
        order.supplied.flatMap(({ ids }) => (ids ? [ids.buffer as ArrayBuffer] : [])),
      );
      this.timer = setTimeout(() => this.bury(), SILENCE_MS * (1 + this.deaths));
    } catch {
      this.timer = setTimeout(() => this.bury());
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = this.inline = null;
    this.isBusy = false;
  }

  private hire(): Worker {
    const worker = new LightWorker({ name: 'voxelith light' });
    worker.onmessage = ({ data }: MessageEvent<BrickUpdate>) => {
      this.deaths = 0;
      this.finish(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.bury();
    };
    return worker;
  }

  private bury(): void {
    this.dispose();
    this.deaths++;
    this.onAnswer(null);
  }

  private finish(update: BrickUpdate): void {
    clearTimeout(this.timer);
    this.isBusy = false;
    this.onAnswer(update);
  }
}
