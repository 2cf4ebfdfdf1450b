import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkList,
  checkNumber,
  checkRecord,
  checkText,
  checkVec3,
  frozenVec3,
  type Vec3,
} from '../common/check.ts';
import { MAX_COORDINATE } from '../constants.ts';
import type { RayHit } from '../world/types.ts';
import { Body, STEP_HEIGHT } from '../world/physics/body.ts';
import type { Brush, Player } from './types.ts';
import type { PlayerMode } from '../world/physics/body.ts';

export const SLOTS = 9;
export const MAX_BRUSH_RADIUS = 32;
const MAX_SPEED = 10000;
export const FIRST_HOTBAR = [
  'stone_bricks',
  'planks',
  'dirt',
  'glass',
  'oak_log',
  'planks_stairs',
  'planks_slab',
  'torch',
  'obsidian',
];

/** What the player needs of the engine. */
export interface PlayerHost {
  /** Throws if the world has no such block. */
  checkBlock(name: string, what: string): void;
  target(): Readonly<RayHit> | null;
  /** The spawn until one is chosen. */
  firstSpawn(): Vec3;
  respawn(): void;
  /** The body has been put somewhere else. */
  onMoved(): void;
  onHotbar(): void;
}

/** The player's state, and the checks on what users assign to it. */
export class EnginePlayer implements Player {
  readonly body = new Body();
  chosenSpawn: Vec3 | null = null;
  private slots: readonly (string | null)[] = Object.freeze([...FIRST_HOTBAR]);
  private slot = 0;
  private tool: Readonly<Brush> = Object.freeze({ shape: 'box', radius: 0 });
  private reachBlocks = 8;
  private speed = 16;
  private ledge = STEP_HEIGHT;
  private isOutlining = true;
  private isColliding = true;

  constructor(private readonly host: PlayerHost) {}

  get position(): Vec3 {
    return frozenVec3(this.body.position);
  }

  set position(value: Vec3) {
    this.body.moveTo(...checkVec3('player.position', value, MAX_COORDINATE));
    this.host.onMoved();
  }

  get velocity(): Vec3 {
    return frozenVec3(this.body.velocity);
  }

  set velocity(value: Vec3) {
    this.body.velocity.set(checkVec3('player.velocity', value, MAX_SPEED));
  }

  get mode(): PlayerMode {
    return this.body.mode;
  }

  get spawn(): Vec3 {
    return frozenVec3(this.chosenSpawn ?? this.host.firstSpawn());
  }

  set spawn(value: Vec3) {
    this.chosenSpawn = checkVec3('player.spawn', value, MAX_COORDINATE);
  }

  get hotbar(): readonly (string | null)[] {
    return this.slots;
  }

  set hotbar(value: readonly (string | null)[]) {
    const slots = checkList('player.hotbar', value, [0, SLOTS], (at, name) => {
      if (name !== null) this.host.checkBlock(checkText(at, name), `block in ${at}`);
      return name as string | null;
    });
    this.slots = Object.freeze(Array.from({ length: SLOTS }, (_, slot) => slots[slot] ?? null));
    this.host.onHotbar();
  }

  get selected(): number {
    return this.slot;
  }

  set selected(value: number) {
    if (checkInteger('player.selected', value, 0, SLOTS - 1) === this.slot) return;
    this.slot = value;
    this.host.onHotbar();
  }

  get target(): Readonly<RayHit> | null {
    return this.host.target();
  }

  get reach(): number {
    return this.reachBlocks;
  }

  set reach(value: number) {
    this.reachBlocks = checkNumber('player.reach', value, 0, 256);
  }

  get brush(): Readonly<Brush> {
    return this.tool;
  }

  set brush(value: Readonly<Brush>) {
    const { shape, radius } = checkRecord('player.brush', value, ['shape', 'radius']);
    this.tool = Object.freeze({
      shape: checkChoice('player.brush.shape', shape, ['box', 'sphere'] as const),
      radius: checkInteger('player.brush.radius', radius, 0, MAX_BRUSH_RADIUS),
    });
    this.host.onHotbar();
  }

  get flySpeed(): number {
    return this.speed;
  }

  set flySpeed(value: number) {
    this.speed = checkNumber('player.flySpeed', value, 0.1, 1000);
  }

  get stepHeight(): number {
    return this.ledge;
  }

  set stepHeight(value: number) {
    this.ledge = checkNumber('player.stepHeight', value, 0, 1.5);
  }

  get outline(): boolean {
    return this.isOutlining;
  }

  set outline(value: boolean) {
    this.isOutlining = checkBoolean('player.outline', value);
  }

  get collides(): boolean {
    return this.isColliding;
  }

  set collides(value: boolean) {
    this.isColliding = checkBoolean('player.collides', value);
  }

  respawn(): void {
    this.host.respawn();
  }
}
