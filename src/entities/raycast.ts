import type { Vec3 } from '../common/check.ts';
import { handleOf } from '../common/handle.ts';
import { mapRow, placeBones, skinRow } from '../meshing/skeleton.ts';
import type { Entities } from './entities.ts';
import type { SceneEntity } from './entity.ts';
import { VERTEX_WORDS } from './models/shape.ts';
import type { Entity, EntityHit } from './types.ts';

type Point = [number, number, number];

const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a: Vec3, b: Vec3): Point => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const cross = (a: Vec3, b: Vec3): Point => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const pointOf = (part: (axis: number) => number): Point => [part(0), part(1), part(2)];

/** Visits its triangles as they are drawn, from `origin`. */
function forEachTriangle(
  entity: SceneEntity,
  time: number,
  origin: Vec3,
  visit: (corners: Point[], isTwoSided?: boolean) => void,
): void {
  const { parts, character } = entity.shape;
  const { matrix, shown } = entity.placement;
  const pose = new Float32Array(3);
  entity.playback.write(time, pose);
  const bones = character ? placeBones(character.skeleton, pose) : [];
  for (const { vertices, skin, isTwoSided } of parts) {
    const floats = new Float32Array(vertices.buffer);
    const cornerOf = (vertex: number): Point => {
      const at = vertex * VERTEX_WORDS;
      const local = pointOf((row) =>
        skin ? skinRow(bones, skin, vertex, row, floats, at) : floats[at + row],
      );
      return pointOf((row) => mapRow(matrix, row, local) + (shown[row] - origin[row]));
    };
    for (let first = 0; first < floats.length / VERTEX_WORDS; first += 3)
      visit([cornerOf(first), cornerOf(first + 1), cornerOf(first + 2)], isTwoSided);
  }
}

/** The nearest triangle within `reach`. A texture's holes count as solid. */
export function castAtEntities(
  { groups, time }: Entities,
  origin: Vec3,
  given: Vec3,
  reach: number,
  meets?: (entity: Entity) => boolean,
): EntityHit | null {
  const direction = pointOf((axis) => given[axis] / Math.hypot(given[0], given[1], given[2]));
  let hit: EntityHit | null = null;
  for (const entity of [...groups.values()].flatMap((group) => [...group])) {
    const { shown, sphere } = entity.placement;
    const centre = pointOf((axis) => shown[axis] + sphere[axis] - origin[axis]);
    const along = Math.min(Math.max(dot(centre, direction), 0), reach);
    const aside = pointOf((axis) => centre[axis] - direction[axis] * along);
    if (
      dot(aside, aside) > sphere[3] ** 2 ||
      !entity.isShown ||
      entity.isHeld ||
      (meets && !meets(handleOf(entity)))
    )
      continue;
    forEachTriangle(entity, time, origin, ([a, b, c], isTwoSided) => {
      const normal = cross(minus(b, a), minus(c, a));
      const facing = dot(normal, direction);
      const distance = dot(normal, a) / facing;
      if (!(distance >= 0 && distance <= reach) || (facing > 0 && !isTwoSided)) return;
      const isBeyond = (from: Vec3, to: Vec3): boolean => dot(cross(from, to), direction) * facing < 0;
      if (isBeyond(a, b) || isBeyond(b, c) || isBeyond(c, a)) return;
      reach = distance;
      hit = {
        entity: handleOf(entity),
        block: null,
        position: pointOf((axis) => origin[axis] + direction[axis] * distance),
        normal: pointOf((axis) => (normal[axis] * -Math.sign(facing)) / Math.hypot(...normal) + 0),
        distance,
      };
    });
  }
  return hit;
}
