import { borrowCanvas } from './canvas.ts';
import { GamepadReader } from './gamepad.ts';
import { listenToKeyboard } from './keyboard.ts';
import { Mouse } from './mouse.ts';
import type { DeviceTarget } from './target.ts';
import { listenToTouch } from './touch.ts';

const NO_PADS: readonly Gamepad[] = [];

/** Listens to every device until it is disposed, and then leaves the canvas as it found it. */
export class Devices {
  private readonly lifetime = new AbortController();
  private readonly gamepad: GamepadReader;
  private readonly giveBack: () => void;
  /** An insecure page has no gamepads, and an embedding page can forbid them. */
  private mayReadPads = 'getGamepads' in navigator;

  constructor(private readonly given: Omit<DeviceTarget, 'signal'>) {
    const { canvas, input } = given;
    const target = { ...given, signal: this.lifetime.signal };
    this.giveBack = borrowCanvas(canvas);
    listenToKeyboard(target);
    listenToTouch(target);
    input.pointer = new Mouse(target);
    this.gamepad = new GamepadReader(input);
  }

  poll(seconds: number): void {
    let pads: readonly (Gamepad | null)[] = NO_PADS;
    try {
      if (this.mayReadPads && this.given.canvas.ownerDocument.hasFocus()) pads = navigator.getGamepads();
    } catch {
      this.mayReadPads = false;
    }
    this.gamepad.read(pads, seconds);
  }

  dispose(): void {
    const { input } = this.given;
    const wasLocked = input.locked;
    this.lifetime.abort();
    input.unlock();
    input.pointer = null;
    input.releaseAll();
    this.giveBack();
    if (wasLocked) this.given.onLock(false, false);
  }
}
