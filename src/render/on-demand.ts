import { isReady, type Compiled } from '../backend/compilations.ts';
import type { Gpu } from '../backend/gpu.ts';

/** A part of the frame whose code is fetched when it is first wanted. Until it is there, it counts as compiling. */
export class OnDemand<Part> {
  part: Part | null = null;
  private loading: Compiled | null = null;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly gpu: Gpu,
    private readonly load: () => Promise<() => Part>,
  ) {}

  /** Set if its code could not be fetched. */
  get error(): Error | null {
    return this.loading?.error ?? null;
  }

  /** If the part is not there yet, `onMade` is called once it is. */
  want(onMade?: () => void): Part | null {
    const { gpu } = this;
    if (onMade) this.waiting.push(onMade);
    this.loading ??= gpu.compilations.track<Compiled>(
      { isReady: false, error: null },
      this.load().then((create) => {
        if (gpu.isLost) return;
        this.part = create();
        for (const call of this.waiting.splice(0)) call();
      }),
    );
    return this.part;
  }

  /** Wants the part, and stands for the pipelines that it will compile once it is there. */
  standIn(compile: () => Compiled[]): Compiled {
    let own: Compiled[] | undefined;
    this.want(() => (own = compile()));
    const { loading } = this;
    return {
      get isReady() {
        return own?.every(isReady) ?? false;
      },
      get error() {
        return loading!.error ?? own?.find(({ error }) => error)?.error ?? null;
      },
    };
  }
}
