import { type BlockAt } from '../../blocks/shapes/parts.ts';
import { boundsOf } from '../../blocks/shapes/bounds.ts';
import type { Block } from '../../blocks/registry.ts';
import { frozenVec3, type Vec3 } from '../../common/check.ts';
import type { Scene } from '../../render/scene.ts';
import { growBox, type Box } from '../../world/box.ts';
import { UNEDITED } from '../../world/edits/cells.ts';
import { Ray } from '../../world/raycast.ts';
import type { RayHit } from '../../world/types.ts';
import { Collider } from '../../world/physics/collider.ts';
import type { Avatar } from '../camera/avatar.ts';
import { shifted } from '../cells.ts';
import { boxAround, brushBoxes, givesWay, isVoidAround } from './placing.ts';
import type { EnginePlayer } from '../player.ts';
import { findUnlit, portalName, putOutBroken } from '../portals/frame.ts';
import { aimedState, halvesAt, joinStairs, otherHalf, type Put } from './states.ts';
import type { EditEvent } from '../types.ts';

/** Blocks from the eyes to one that is placed on nothing. */
const VOID_REACH = 4;

function waterFor({ name }: Block): string {
  return name.startsWith('minecraft:') ? 'minecraft:water' : 'water';
}

/** The player's hands: breaking, placing, opening and picking at the crosshair. */
export class Builder {
  private readonly ray = new Ray();
  /** Water that was placed can be taken away. The sea is reached through. */
  private readonly isPlaced = (cell: Int32Array): boolean =>
    this.scene.world.edits.get(cell[0], cell[1], cell[2]) !== UNEDITED;

  constructor(
    private readonly scene: Pick<Scene, 'world' | 'pose'>,
    private readonly player: EnginePlayer,
    private readonly avatar: Pick<Avatar, 'viewpoint'>,
    private readonly onEdit: (event: EditEvent) => void,
  ) {}

  target(meetsWater = false): RayHit | null {
    return this.aim(meetsWater) ? this.ray.hit() : null;
  }

  /** Writes the low and then the high corner of the box around the target or the brush, or NaN for none. */
  outlineTarget(out: Float64Array): void {
    const { cell } = this.ray;
    const { radius } = this.player.brush;
    if (!this.aim(true)) out.fill(NaN);
    else if (radius === 0) boundsOf(this.scene.world.knownAt, cell, out);
    else for (let i = 0; i < 6; i++) out[i] = cell[i % 3] + (i < 3 ? -radius : radius + 1);
  }

  break(): void {
    const hit = this.target(true);
    if (!hit) return;
    const { position } = hit;
    const { brush } = this.player;
    if (brush.radius > 0) return this.edit('break', 'air', position, brushBoxes(position, brush));
    const { knownAt } = this.scene.world;
    const puts = halvesAt(knownAt, position).map(([cell, block]): Put => [
      cell,
      block.shape.isFlooded ? waterFor(block) : 'air',
    ]);
    const above = shifted(position, 1, 1);
    const rider = knownAt(...above);
    if ((rider?.shape.isPlant && !rider.isWet) || rider?.name === 'torch') puts.push([above, 'air']);
    this.put('break', puts);
  }

  /** Opens or closes the target, if it is a door or the like. */
  use(): boolean {
    const hit = this.target();
    const { registry, knownAt } = this.scene.world;
    const { open } = hit ? this.blockOf(hit.block).state : {};
    if (!hit || (open !== 'true' && open !== 'false')) return false;
    const change = { open: String(open === 'false') };
    this.put(
      'use',
      halvesAt(knownAt, hit.position).map(([cell, block]) => [cell, registry.changed(block, change)]),
    );
    return true;
  }

  place(): void {
    const { world, pose } = this.scene;
    const { hotbar, selected, brush } = this.player;
    const [hit, held] = [this.target() ?? this.spotInVoid(), hotbar[selected]];
    if (!hit || held === null) return;
    const block = this.blockOf(held);
    const { position, normal } = hit;
    const aimed = this.blockOf(hit.block);
    const isSame = brush.radius === 0 && aimed.definition.name === block.definition.name;
    const whole = isSame ? this.wholeOf(aimed, normal) : null;
    if (whole) return this.placeOne(position, whole);

    const height = this.avatar.viewpoint[1] + pose.forward[1] * hit.distance - position[1];
    const aim = { direction: pose.forward, normal: givesWay(aimed) ? ([0, 1, 0] as const) : normal, height };
    const cell = givesWay(aimed) ? position : (position.map((at, axis) => at + normal[axis]) as Box['min']);
    const old = world.knownAt(...cell);
    const waterlogged = String(brush.radius === 0 && old?.fluidHeight === 1 && old.isWet);
    const name = held.includes('[')
      ? block.name
      : world.registry.changed(block, { ...aimedState(block, aim), waterlogged });
    if (brush.radius > 0) return this.edit('place', name, cell, brushBoxes(cell, brush));
    if (!givesWay(old)) return;
    const opening =
      block.definition.shape === 'torch' && this.player.creative ? findUnlit(world, cell) : null;
    if (!opening) return this.placeOne(cell, name);
    const boxes = opening.cells.map((part) => boxAround(part, 0));
    this.edit('light', portalName(opening.axis), cell, boxes);
  }

  /** Selects the slot that holds the target, or else puts the target in the slot in hand. */
  pick(): void {
    const { player } = this;
    const hit = this.target(true);
    if (!hit) return;
    const { definition, state } = this.blockOf(hit.block);
    const name = Object.keys(state).length > 0 ? definition.name : hit.block;
    if (player.hotbar.includes(name)) player.selected = player.hotbar.indexOf(name);
    else player.hotbar = player.hotbar.map((old, slot) => (slot === player.selected ? name : old));
  }

  /** A large brush reaches farther, so that the player can stay outside it. */
  private aim(meetsWater: boolean): boolean {
    const { world, pose } = this.scene;
    const { reach, brush } = this.player;
    this.ray.origin.set(this.avatar.viewpoint);
    this.ray.direction.set(pose.forward);
    return (
      reach > 0 &&
      this.ray.cast(world.knownAt, reach + 3 * brush.radius, meetsWater ? this.isPlaced : undefined)
    );
  }

  /** Where there is nothing to build on, the first block goes in the air ahead. */
  private spotInVoid(): RayHit | null {
    const { world, pose } = this.scene;
    const { reach, brush } = this.player;
    const distance = Math.min(reach, VOID_REACH) + 2 * brush.radius;
    const { min: position } = boxAround(
      frozenVec3(this.avatar.viewpoint.map((at, axis) => Math.floor(at + pose.forward[axis] * distance))),
      0,
    );
    return reach > 0 && isVoidAround(world, position)
      ? { block: 'air', position, normal: [0, 1, 0], distance }
      : null;
  }

  private blockOf(name: string): Block {
    return this.scene.world.registry.describe(name, 'block', false);
  }

  /** The block that a slab becomes when a second one is put on its open side, or layers with one more. */
  private wholeOf(block: Block, normal: Vec3): string | null {
    const { registry, blockNames } = this.scene.world;
    const { definition, state } = block;
    if (normal[1] !== ((state.type ?? state.half) === 'top' ? -1 : 1)) return null;
    const grown = registry.changed(block, { type: 'double', layers: String(Number(state.layers) + 1) });
    if (grown !== block.name) return grown;
    const material = definition.name.replace(/_slab$/, '');
    return definition.shape === 'slab' && material !== definition.name && blockNames.includes(material)
      ? material
      : null;
  }

  private placeOne(cell: Vec3, name: string): void {
    const { knownAt, registry } = this.scene.world;
    const block = this.blockOf(name);
    const puts: Put[] = [[cell, name]];
    const [other, state] = otherHalf(block, cell) ?? [];
    if (other && !givesWay(knownAt(...other))) return;
    if (other) puts.push([other, registry.changed(block, state!)]);
    const { motion } = this.player;
    const wouldTrap =
      new Collider(this.after(puts), motion).overlaps(motion.position) &&
      !new Collider(knownAt, motion).overlaps(motion.position);
    if (!wouldTrap) this.put('place', puts);
  }

  /** The world as it will be. */
  private after(puts: Put[]): BlockAt {
    const blocks = new Map(puts.map(([cell, name]) => [String(cell), this.blockOf(name)]));
    return (...cell) => blocks.get(String(cell)) ?? this.scene.world.knownAt(...cell);
  }

  /** The first is the one aimed at. Stairs around it follow. */
  private put(action: EditEvent['action'], given: Put[]): void {
    const [[position]] = given;
    const { registry, blockAt } = this.scene.world;
    const after = this.after(given);
    const meetsStairs = [blockAt(...position), after(...position)].some((block) => block!.state.shape);
    const puts = [...given, ...(meetsStairs ? joinStairs(registry, after, position) : [])];
    const [, name] = puts.findLast(([cell]) => cell === position)!;
    this.edit(
      action,
      name,
      position,
      puts.map(([cell]) => boxAround(cell, 0)),
      puts.map(([, block]) => block),
    );
  }

  /** Each box takes its own of the `names`, or else the `block`. */
  private edit(
    action: EditEvent['action'],
    block: string,
    position: Vec3,
    boxes: Box[],
    names: string[] = [],
  ): void {
    const { world } = this.scene;
    const bounds = boxAround(position, 0);
    for (const box of boxes) growBox(bounds, box);
    let isVetoed = false;
    const preventDefault = (): void => void (isVetoed = true);
    this.onEdit({
      action,
      block,
      previous: world.blockAt(...position).name,
      position: [...position],
      min: [...bounds.min],
      max: [...bounds.max],
      preventDefault,
    });
    if (isVetoed) return;
    world.group(() => {
      boxes.forEach(({ min, max }, i) => world.fill(min, max, names[i] ?? block));
      if (!block.startsWith('portal[')) putOutBroken(world, bounds);
    });
  }
}
