import type { Compiled } from '../backend/compilations.ts';
import type { Gpu } from '../backend/gpu.ts';

/** A part of the frame whose code is fetched when it is first wanted. Until it is there, it counts as compiling. */
export class OnDemand<Part> {
  part: Part | null = null;
  private loading: Compiled | null = null;

  constructor(
    private readonly gpu: Gpu,
    private readonly load: () => Promise<() => Part>,
  ) {}

  want(): Part | null {
    const { gpu } = this;
    this.loading ??= gpu.compilations.track<Compiled>(
      { isReady: false, error: null },
      this.load().then((create) => void (gpu.isLost || (this.part = create()))),
    );
    return this.part;
  }
}
