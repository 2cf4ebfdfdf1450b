import type { Compiled } from '../../../backend/compilations.ts';
import type { Pass } from '../../context.ts';
import { OnDemand } from '../../on-demand.ts';
import type { ListContext } from '../../pass-list.ts';
import type { FramePlan } from '../../plan.ts';
import type * as passes from './index.ts';
import { PLACES } from './places.ts';

type Passes = typeof passes;
type ArgumentsOf<Name extends keyof Passes> =
  ConstructorParameters<Passes[Name]> extends [unknown, ...infer Rest] ? Rest : never;

/**
 * Keeps a pass's place in the frame. The pass is fetched and made when a frame first wants it, and a plan waits for
 * that as for a shader. It is asked for pipelines and to draw only while it is wanted.
 */
export class Optional<Name extends keyof Passes> implements Pass {
  readonly io: (typeof PLACES)[Name];
  private readonly code: OnDemand<Pass>;

  constructor(
    private readonly context: ListContext,
    name: Name,
    ...rest: ArgumentsOf<Name>
  ) {
    this.io = PLACES[name];
    this.code = new OnDemand(context.gpu, async () => {
      const Made = (await import('../../beyond-low.ts')).passes[name] as new (...given: unknown[]) => Pass;
      return () => new Made(context, ...rest);
    });
  }

  get owedSince(): number | undefined {
    return this.code.part?.owedSince;
  }

  pipelines(plan: FramePlan): Compiled[] {
    const { code } = this;
    if (!this.isWanted(plan)) return [];
    return code.part ? (code.part.pipelines?.(plan) ?? []) : [code.standIn(() => this.pipelines(plan))];
  }

  update(): void {
    if (this.isWanted()) this.code.want();
    this.code.part?.update?.();
  }

  prepare(): void {
    this.code.part?.prepare?.();
  }

  draw(): void {
    if (this.isWanted()) this.code.part?.draw?.();
  }

  release(): void {
    this.code.part?.release?.();
  }

  private isWanted(plan = this.context.plan): boolean {
    return this.io.isWanted(plan, this.context.scene);
  }
}
