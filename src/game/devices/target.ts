import type { ActionInput } from '../input.ts';
import type { Orbit } from '../camera/orbit.ts';

/** What every device listens on, and what it drives. */
export interface DeviceTarget {
  readonly canvas: HTMLCanvasElement;
  readonly input: ActionInput;
  /** Set under `'orbit'` controls. */
  readonly orbit: Orbit | null;
  /** Ends every listener. */
  readonly signal: AbortSignal;
  onLock(locked: boolean, refused: boolean): void;
}
