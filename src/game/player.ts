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
import type { Anchor } from '../entities/anchor.ts';
import type { RayHit } from '../world/types.ts';
import { MovingThing } from '../world/physics/moving.ts';
import type { Breaking, Brush, Player } from './types.ts';

export const SLOTS = 9;
export const MAX_BRUSH_RADIUS = 32;
const ONE_BLOCK: Readonly<Brush> = Object.freeze({ shape: 'box', radius: 0 });
/** Each with its default, its least and its most. */
const NUMBERS = {
  reach: [8, 0, 256],
  flySpeed: [16, 0.1, 1000],
  walkSpeed: [4.5, 0, 1000],
  sprintSpeed: [7, 0, 1000],
  crouchSpeed: [1.5, 0, 1000],
  cameraDistance: [0, 0, 64],
  cameraShoulder: [0, -4, 4],
};
type NumberName = keyof typeof NUMBERS;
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
  onCreative(): void;
  breaking(): Breaking | null;
  writeFrame: Anchor['writeFrame'];
}

/** The player's state, and the checks on what users assign to it. */
export class EnginePlayer extends MovingThing implements Player, Anchor {
  chosenSpawn: Vec3 | null = null;
  private slots: readonly (string | null)[] = Object.freeze([...FIRST_HOTBAR]);
  private slot = 0;
  private tool = ONE_BLOCK;
  private readonly numbers = new Map<NumberName, number>();
  private breakTime: Player['breakSeconds'] = 0;
  private isCreative = true;
  private isOutlining = true;
  private isColliding = true;

  constructor(private readonly host: PlayerHost) {
    super('player');
  }

  get position(): Vec3 {
    return frozenVec3(this.motion.position);
  }

  set position(value: Vec3) {
    this.motion.moveTo(...checkVec3('player.position', value, MAX_COORDINATE));
    this.host.onMoved();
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

  get breaking(): Breaking | null {
    return this.host.breaking();
  }

  get creative(): boolean {
    return this.isCreative;
  }

  set creative(value: boolean) {
    if (checkBoolean('player.creative', value) === this.isCreative) return;
    this.isCreative = value;
    this.host.onCreative();
    this.host.onHotbar();
  }

  get breakSeconds(): Player['breakSeconds'] {
    return this.breakTime;
  }

  set breakSeconds(value: Player['breakSeconds']) {
    this.breakTime =
      typeof value === 'function' ? value : checkNumber('player.breakSeconds', value, 0, Infinity);
  }

  get brush(): Readonly<Brush> {
    return this.isCreative ? this.tool : ONE_BLOCK;
  }

  set brush(value: Readonly<Brush>) {
    const { shape, radius } = checkRecord('player.brush', value, ['shape', 'radius']);
    this.tool = Object.freeze({
      shape: checkChoice('player.brush.shape', shape, ['box', 'sphere'] as const),
      radius: checkInteger('player.brush.radius', radius, 0, MAX_BRUSH_RADIUS),
    });
    this.host.onHotbar();
  }

  get reach(): number {
    return this.number('reach');
  }

  set reach(value: number) {
    this.assign('reach', value);
  }

  get flySpeed(): number {
    return this.number('flySpeed');
  }

  set flySpeed(value: number) {
    this.assign('flySpeed', value);
  }

  get walkSpeed(): number {
    return this.number('walkSpeed');
  }

  set walkSpeed(value: number) {
    this.assign('walkSpeed', value);
  }

  get sprintSpeed(): number {
    return this.number('sprintSpeed');
  }

  set sprintSpeed(value: number) {
    this.assign('sprintSpeed', value);
  }

  get crouchSpeed(): number {
    return this.number('crouchSpeed');
  }

  set crouchSpeed(value: number) {
    this.assign('crouchSpeed', value);
  }

  get cameraDistance(): number {
    return this.number('cameraDistance');
  }

  set cameraDistance(value: number) {
    this.assign('cameraDistance', value);
  }

  get cameraShoulder(): number {
    return this.number('cameraShoulder');
  }

  set cameraShoulder(value: number) {
    this.assign('cameraShoulder', value);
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

  writeFrame(axes: Float64Array, origin: Float64Array): void {
    this.host.writeFrame(axes, origin);
  }

  private number(name: NumberName): number {
    return this.numbers.get(name) ?? NUMBERS[name][0];
  }

  private assign(name: NumberName, value: number): void {
    this.numbers.set(name, checkNumber(`player.${name}`, value, NUMBERS[name][1], NUMBERS[name][2]));
  }
}
