import type { ActionInput } from '../input.ts';

const BUTTON_CODES = Array.from({ length: 17 }, (_, button) => `Gamepad${button}`);
/** Worn sticks do not return to their middle. */
const DEAD_ZONE = 0.18;
const DEGREES_PER_SECOND = 170;

function tilt(pad: Gamepad | null, axis: number): number {
  const value = pad?.axes[axis] ?? 0;
  return (Math.sign(value) * Math.max(Math.min(Math.abs(value), 1) - DEAD_ZONE, 0)) / (1 - DEAD_ZONE);
}

/** Reads the first gamepad with the standard layout: the left stick moves, and the right one turns. */
export class GamepadReader {
  private readonly wasDown = BUTTON_CODES.map(() => false);

  constructor(private readonly input: ActionInput) {}

  /** `pads` is as `navigator.getGamepads()` gives it. */
  read(pads: readonly (Gamepad | null)[], seconds: number): void {
    const { input, wasDown } = this;
    let pad: Gamepad | null = null;
    for (const candidate of pads) if (candidate?.mapping === 'standard') pad ??= candidate;
    for (let button = 0; button < BUTTON_CODES.length; button++) {
      const isDown = pad?.buttons[button]?.pressed ?? false;
      if (isDown !== wasDown[button]) input.setCode(BUTTON_CODES[button], (wasDown[button] = isDown));
    }
    input.sticks[2] = input.enabled ? tilt(pad, 0) : 0;
    input.sticks[3] = input.enabled ? -tilt(pad, 1) : 0;
    const right = tilt(pad, 2);
    const up = -tilt(pad, 3);
    // Squared, so that a small tilt aims finely.
    const degrees = DEGREES_PER_SECOND * Math.min(seconds, 1) * Math.hypot(right, up);
    if (degrees > 0) input.look(right * degrees, up * degrees);
  }
}
