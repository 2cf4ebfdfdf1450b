import { checkBoolean, checkChoice, checkNumber, checkPattern, refuse } from '../common/check.ts';
import type { Emitter } from '../common/emitter.ts';
import { mergeBindings, type Action, type Bindings } from './bindings.ts';
import type { Input, PlayerEvents } from './types.ts';

/** Stands in for a key's code when `press` holds an action. */
const CALLER = 'caller';

/** The part of the pointer that `Input` offers to users. */
export interface Lock {
  readonly isLocked: boolean;
  lock(): void;
  unlock(): void;
}

/** Which actions are held, and by what. It knows no device. */
export class ActionInput implements Input {
  bindings = mergeBindings({});
  /** The caller's stick and then the gamepad's, each right and forward. */
  readonly sticks = new Float64Array(4);
  /** Set while devices are listened to. */
  pointer: Lock | null = null;
  private actions: Action[] = Object.keys(this.bindings);
  private readonly holders = new Map(this.actions.map((action) => [action, new Set<string>()]));
  private isEnabled = true;
  private scale = 1;

  constructor(
    private readonly events: Pick<Emitter<PlayerEvents>, 'emit'>,
    private readonly onPress: (action: Action) => void,
    private readonly onLook: (rightRadians: number, upRadians: number) => void,
  ) {}

  get locked(): boolean {
    return this.pointer?.isLocked ?? false;
  }

  get enabled(): boolean {
    return this.isEnabled;
  }

  set enabled(value: boolean) {
    this.isEnabled = checkBoolean('input.enabled', value);
    if (!value) this.releaseAll();
  }

  get sensitivity(): number {
    return this.scale;
  }

  set sensitivity(value: number) {
    this.scale = checkNumber('input.sensitivity', value, 0.05, 20);
  }

  /** From -1 to 1. */
  get right(): number {
    return this.axis('right', 'left', 0);
  }

  get forward(): number {
    return this.axis('forward', 'back', 1);
  }

  bind(bindings: Partial<Bindings>): void {
    this.bindings = mergeBindings(bindings, this.bindings);
    this.releaseAll();
  }

  addAction(name: string, codes: readonly string[] = []): void {
    checkPattern("An action's name", name, /^[a-z]\w{0,31}$/i, 'a word of up to 32 letters and digits');
    if (name in this.bindings) refuse("An action's name", 'new', name);
    this.bindings = mergeBindings({ [name]: codes }, { ...this.bindings, [name]: [] });
    this.actions = Object.keys(this.bindings);
    this.holders.set(name, new Set());
  }

  press(action: Action): void {
    this.hold(checkChoice('action', action, this.actions), CALLER, true);
  }

  release(action: Action): void {
    this.hold(checkChoice('action', action, this.actions), CALLER, false);
  }

  isHeld(action: Action): boolean {
    return this.holders.get(checkChoice('action', action, this.actions))!.size > 0;
  }

  move(right: number, forward: number): void {
    checkNumber('right', right, -1, 1);
    checkNumber('forward', forward, -1, 1);
    if (!this.isEnabled) return;
    this.sticks[0] = right;
    this.sticks[1] = forward;
  }

  look(right: number, up: number): void {
    checkNumber('right', right, -1e6, 1e6);
    checkNumber('up', up, -1e6, 1e6);
    const radians = (this.scale * Math.PI) / 180;
    if (this.isEnabled) this.onLook(right * radians, up * radians);
  }

  lock(): void {
    this.pointer?.lock();
  }

  unlock(): void {
    this.pointer?.unlock();
  }

  actionsOf(code: string): Action[] {
    return this.actions.filter((action) => this.bindings[action].includes(code));
  }

  /** A key or button has gone down or up. */
  setCode(code: string, isDown: boolean): void {
    for (const action of this.actionsOf(code)) this.hold(action, code, isDown);
  }

  /** A press and its release, as of a wheel's notch. */
  tapCode(code: string): void {
    this.setCode(code, true);
    this.setCode(code, false);
  }

  releaseAll(): void {
    this.sticks.fill(0);
    for (const [action, holders] of this.holders) for (const code of holders) this.hold(action, code, false);
  }

  /** Lets go of keys and buttons, whose release would go unheard. What `press` holds stays held. */
  releaseDevices(): void {
    for (const [action, holders] of this.holders)
      for (const code of holders) if (code !== CALLER) this.hold(action, code, false);
  }

  private axis(more: Action, less: Action, stick: number): number {
    const sum = +this.isHeld(more) - +this.isHeld(less) + this.sticks[stick] + this.sticks[2 + stick];
    return Math.min(Math.max(sum, -1), 1);
  }

  private hold(action: Action, code: string, isDown: boolean): void {
    if (isDown && !this.isEnabled) return;
    const holders = this.holders.get(action)!;
    const wasHeld = holders.size > 0;
    if (isDown) holders.add(code);
    else holders.delete(code);
    if (holders.size > 0 === wasHeld) return;
    if (isDown) this.onPress(action);
    this.events.emit('action', { action, pressed: isDown });
  }
}
