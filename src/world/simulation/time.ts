import { VoxelithError } from '../../common/check.ts';
import type { Emitter } from '../../common/emitter.ts';
import { Bodies } from '../physics/bodies.ts';
import { STEP_SECONDS } from '../physics/body.ts';
import type { WorldEvents } from '../types.ts';
import type { VoxelWorld } from '../world.ts';
import type { Simulation } from './simulation.ts';
import { Ticks } from './ticks.ts';

/** More time than this at once is dropped. */
const MAX_SECONDS = 120;
/** More than an engine's loop takes in one frame. */
const MAX_LAG_STEPS = 16;

/** Cuts time into steps of `STEP_SECONDS`. */
export class Stepper {
  private unspentSeconds = 0;

  /** How much of the next step has passed. */
  get share(): number {
    return this.unspentSeconds / STEP_SECONDS;
  }

  /** How many steps are due after that much more time. */
  take(seconds: number): number {
    this.unspentSeconds += Math.min(seconds, MAX_SECONDS);
    const steps = Math.floor(this.share + 1e-6);
    this.unspentSeconds = Math.max(this.unspentSeconds - steps * STEP_SECONDS, 0);
    return steps;
  }
}

/** All in a world that moves by itself. */
export class Time {
  readonly bodies: Bodies;
  readonly ticks: Ticks;
  /** Set while the config asks for one. */
  simulation: Simulation | null = null;
  private readonly stepper = new Stepper();
  private isStepping = false;
  /** The steps that clocks have caused, and how far each clock has come. */
  private clockSteps = 0;
  private readonly clocks = new WeakMap<object, number>();

  constructor(
    private readonly world: VoxelWorld,
    private readonly events: Emitter<WorldEvents>,
  ) {
    this.bodies = new Bodies(world);
    this.ticks = new Ticks(world);
  }

  advance(seconds: number): void {
    this.world.history.refuseInStep('step');
    if (this.isStepping)
      throw new VoxelithError('step() cannot be called from an event that a step has sent.');
    for (let steps = this.stepper.take(seconds); steps > 0; steps--) this.step();
  }

  /** One step of an engine's clock. A world that several engines show keeps up with the one that is ahead. */
  stepWith(clock: object): void {
    const reached = Math.max(this.clocks.get(clock) ?? this.clockSteps, this.clockSteps - MAX_LAG_STEPS) + 1;
    this.clocks.set(clock, reached);
    if (reached <= this.clockSteps) return;
    this.clockSteps = reached;
    this.step();
  }

  private step(): void {
    this.isStepping = true;
    try {
      this.ticks.step((position, block) => this.events.emit('blockTick', { position, block }));
      this.simulation?.step();
      this.bodies.step();
    } finally {
      this.isStepping = false;
    }
  }
}
