import type { Block } from '../blocks/registry.ts';
import { SHAPES } from '../blocks/shapes.ts';
import { frozenVec3, type Vec3 } from '../common/check.ts';
import type { Scene } from '../render/scene.ts';
import { growBox, type Box } from '../world/box.ts';
import { UNEDITED } from '../world/cells.ts';
import { Ray } from '../world/raycast.ts';
import type { RayHit } from '../world/types.ts';
import { Collider } from '../world/physics/collider.ts';
import { boundsOf, boxAround, brushBoxes, givesWay, isVoidAround, orientedSuffix } from './placing.ts';
import type { EnginePlayer } from './player.ts';
import { findUnlit, portalName, putOutBroken, shifted } from './portal-frame.ts';
import type { EditEvent } from './types.ts';

/** Blocks from the eyes to one that is placed on nothing. */
const VOID_REACH = 4;

/** The player's hands: breaking, placing and picking at the crosshair. */
export class Builder {
  private readonly ray = new Ray();
  /** Water that was placed can be taken away. The sea is reached through. */
  private readonly isPlaced = (cell: Int32Array): boolean =>
    this.scene.world.edits.get(cell[0], cell[1], cell[2]) !== UNEDITED;

  constructor(
    private readonly scene: Pick<Scene, 'world' | 'pose'>,
    private readonly player: EnginePlayer,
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
    const boxes = brushBoxes(hit.position, this.player.brush);
    const above = shifted(hit.position, 1, 1);
    const rider = this.scene.world.knownAt(...above);
    if (this.player.brush.radius === 0 && (rider?.shape === SHAPES.cross || rider?.name === 'torch'))
      boxes.push(boxAround(above, 0));
    this.edit('break', 'air', hit.position, boxes);
  }

  place(): void {
    const { world, pose } = this.scene;
    const { hotbar, selected, brush } = this.player;
    const [hit, held] = [this.target() ?? this.spotInVoid(), hotbar[selected]];
    if (!hit || held === null) return;
    const { definition } = this.blockOf(held);
    const { position, normal } = hit;
    const aimed = this.blockOf(hit.block);
    const whole = brush.radius === 0 && aimed.definition === definition ? this.wholeOf(aimed, normal) : null;
    if (whole) return this.placeOne(position, whole);

    const height = pose.position[1] + pose.forward[1] * hit.distance - position[1];
    const aim = { direction: pose.forward, normal: givesWay(aimed) ? ([0, 1, 0] as const) : normal, height };
    const { name } = this.blockOf(
      held.includes('[') ? held : held + orientedSuffix(definition.shape ?? 'cube', aim),
    );
    const cell = givesWay(aimed) ? position : (position.map((at, axis) => at + normal[axis]) as Box['min']);
    if (brush.radius > 0) return this.edit('place', name, cell, brushBoxes(cell, brush));
    if (!givesWay(world.knownAt(...cell))) return;
    const opening = definition.shape === 'torch' ? findUnlit(world, cell) : null;
    if (!opening) return this.placeOne(cell, name);
    const boxes = opening.cells.map((part) => boxAround(part, 0));
    this.edit('light', portalName(opening.axis), cell, boxes);
  }

  /** Selects the slot that holds the target, or else puts the target in the slot in hand. */
  pick(): void {
    const { player } = this;
    const hit = this.target(true);
    if (!hit) return;
    const { definition } = this.blockOf(hit.block);
    const name = definition.shape ? definition.name : hit.block;
    if (player.hotbar.includes(name)) player.selected = player.hotbar.indexOf(name);
    else player.hotbar = player.hotbar.map((old, slot) => (slot === player.selected ? name : old));
  }

  /** A large brush reaches farther, so that the player can stay outside it. */
  private aim(meetsWater: boolean): boolean {
    const { world, pose } = this.scene;
    const { reach, brush } = this.player;
    this.ray.origin.set(pose.position);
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
      frozenVec3(pose.position.map((at, axis) => Math.floor(at + pose.forward[axis] * distance))),
      0,
    );
    return reach > 0 && isVoidAround(world, position)
      ? { block: 'air', position, normal: [0, 1, 0], distance }
      : null;
  }

  private blockOf(name: string): Block {
    const { registry } = this.scene.world;
    const id = registry.id(name);
    return registry.blocks[id];
  }

  /** The block that a slab becomes when a second one is put on its open side. */
  private wholeOf({ name, definition }: Block, normal: Vec3): string | null {
    if (definition.shape !== 'slab' || normal[1] !== (name.includes('half=top') ? -1 : 1)) return null;
    const material = definition.name.replace(/_slab$/, '');
    return material !== definition.name && this.scene.world.blockNames.includes(material) ? material : null;
  }

  private placeOne(cell: Vec3, name: string): void {
    const block = this.blockOf(name);
    const { knownAt } = this.scene.world;
    const after = new Collider((x, y, z) =>
      x === cell[0] && y === cell[1] && z === cell[2] ? block : knownAt(x, y, z),
    );
    const { position } = this.player.body;
    const wouldTrap = after.overlaps(position) && !new Collider(knownAt).overlaps(position);
    if (!wouldTrap) this.edit('place', name, cell, [boxAround(cell, 0)]);
  }

  private edit(action: EditEvent['action'], block: string, position: Vec3, boxes: Box[]): void {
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
      for (const { min, max } of boxes) world.fill(min, max, block);
      if (!block.startsWith('portal[')) putOutBroken(world, bounds);
    });
  }
}
