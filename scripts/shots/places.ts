// Finds places worth a picture, from the public API alone.
import type { Vec3, World } from '../../src/index.ts';

export function groundAt(world: World, x: number, z: number): number {
  return Math.round(world.map!.heightAt(x, z));
}

export function offset([x, y, z]: Vec3, dx: number, dy: number, dz: number): Vec3 {
  return [x + dx, y + dy, z + dz];
}

/** The point on the ground that scores highest, on a square grid around `centre`. */
export function bestPlace(
  world: World,
  centre: Vec3,
  radius: number,
  step: number,
  score: (x: number, z: number) => number,
): Vec3 {
  let best = { x: centre[0], z: centre[2], value: -Infinity };
  for (let z = Math.round(centre[2] - radius); z <= centre[2] + radius; z += step) {
    for (let x = Math.round(centre[0] - radius); x <= centre[0] + radius; x += step) {
      const value = score(x, z);
      if (value > best.value) best = { x, z, value };
    }
  }
  return [best.x, groundAt(world, best.x, best.z), best.z];
}

export function nearestTown(world: World, [x, , z]: Vec3): Vec3 {
  const distance = ([townX, , townZ]: Vec3): number => Math.hypot(townX - x, townZ - z);
  return world.map!.towns.map(({ position }) => position).sort((a, b) => distance(a) - distance(b))[0];
}

/** A level look from `from` along which the least stands in the way, of those with something within `reach`. */
export function clearestLook(world: World, from: Vec3, reach: number): Vec3 {
  const looks = Array.from({ length: 16 }, (_, i): Vec3 => [
    Math.cos((i * Math.PI) / 8),
    0,
    Math.sin((i * Math.PI) / 8),
  ]);
  const depth = (look: Vec3): number => world.raycast(from, look, reach)?.distance ?? reach / 2;
  const [x, , z] = looks.sort((a, b) => depth(b) - depth(a))[0];
  return offset(from, 10 * x, 0.8, 10 * z);
}

/** A beach with open water to the west of it. */
export function westShore(world: World, near: Vec3): Vec3 {
  const { seaLevel } = world.map!;
  return bestPlace(world, near, 4000, 40, (x, z) => {
    if (Math.abs(groundAt(world, x, z) - seaLevel - 2) > 1) return -Infinity;
    const wet = [14, 30, 80, 200, 500].filter((west) => groundAt(world, x - west, z) < seaLevel).length;
    const low = [900, 1400, 2000, 3000, 4500, 5500, 6500, 7500].filter(
      (west) => groundAt(world, x - west, z) < seaLevel + west / 25,
    ).length;
    return wet + low + Math.min(groundAt(world, x - 500, z - 400) - seaLevel, 90) / 100;
  });
}
