// Grows a tree from its species' rules. Lengths are in blocks from the middle of the trunk's foot.
import type { Vec3 } from '../../../common/check.ts';
import type { TreeRules } from '../config/life.ts';
import { type Random } from '../../random.ts';
import { heading } from '../../heading.ts';

/** A quadratic Bézier curve of wood. */
export interface Branch {
  start: Vec3;
  control: Vec3;
  end: Vec3;
  startRadius: number;
  endRadius: number;
}

/** A sphere about `center` that reaches `height` above it, or a cone of that height that stands on it. */
export interface Foliage {
  shape: 'sphere' | 'cone';
  center: Vec3;
  radius: number;
  height: number;
}

export interface Tree {
  branches: Branch[];
  foliage: Foliage[];
}

export function branchPoint({ start, control, end }: Branch, t: number): Vec3 {
  const along = (axis: number): number =>
    (1 - t) * (1 - t) * start[axis] + 2 * t * (1 - t) * control[axis] + t * t * end[axis];
  return [along(0), along(1), along(2)];
}

/** It sets out level and then bends up, or down if `rise` is negative. */
function limb(start: Vec3, turns: number, length: number, rise: number, radius: number): Branch {
  const [dx, dz] = heading(turns).map((part) => part * length);
  const [x, y, z] = start;
  return {
    start,
    control: [x + 0.7 * dx, y + 0.2 * rise * length, z + 0.7 * dz],
    end: [x + dx, y + rise * length, z + dz],
    startRadius: radius,
    endRadius: 0.3 * radius,
  };
}

function growSpheres(tree: Tree, { crown, radius }: TreeRules, size: number, random: Random): void {
  const [trunk] = tree.branches;
  const leaf = (center: Vec3, share: number): void => {
    const leafRadius = crown.leafRadius * share * random.between(0.85, 1.15);
    tree.foliage.push({ shape: 'sphere', center, radius: leafRadius, height: 0.75 * leafRadius });
  };
  leaf(trunk.end, 1);
  let turns = random.next();
  for (let i = 0; i < crown.branches; i++) {
    const up = (i + random.next()) / crown.branches;
    turns += random.between(0.3, 0.46);
    const from = branchPoint(trunk, crown.start + (0.92 - crown.start) * up);
    const length = crown.length * size * (1 - 0.4 * up) * random.between(0.8, 1.1);
    const branch = limb(from, turns, length, crown.rise * random.between(0.6, 1.3), 0.5 * radius);
    tree.branches.push(branch);
    leaf(branch.end, 0.9);
    for (let j = 0; j < crown.splits; j++) {
      const twig = limb(
        branchPoint(branch, 0.6),
        turns + random.between(-0.25, 0.25),
        0.55 * length,
        random.between(0.4, 1.4),
        0.2,
      );
      tree.branches.push(twig);
      leaf(twig.end, 0.7);
    }
  }
}

function growCones(tree: Tree, { crown }: TreeRules, size: number, random: Random): void {
  const [trunk] = tree.branches;
  const tier = (trunk.end[1] * (1 - crown.start)) / crown.branches;
  for (let i = 0; i < crown.branches; i++) {
    const up = i / crown.branches;
    const center = branchPoint(trunk, crown.start + (1 - crown.start) * up);
    const radius = 0.6 + crown.leafRadius * size * (1 - 0.85 * up) * random.between(0.88, 1.08);
    tree.foliage.push({ shape: 'cone', center, radius, height: tier + 2.5 });
  }
}

export function growTree(rules: TreeRules, random: Random): Tree {
  const height = random.between(...rules.height);
  const size = 0.4 + (0.6 * height) / rules.height[1];
  const [leanX, leanZ] = heading(random.next()).map((part) => part * rules.lean * height * random.next());
  const trunk: Branch = {
    start: [0, 0, 0],
    control: [0, height / 2, 0],
    end: [leanX, height, leanZ],
    startRadius: rules.radius * size,
    endRadius: 0.3 * rules.radius,
  };
  const tree: Tree = { branches: [trunk], foliage: [] };
  const turns = random.next();
  for (let i = 0; i < rules.roots.count; i++) {
    const around = turns + (i + random.between(0, 0.6)) / rules.roots.count;
    tree.branches.push(
      limb(
        [0, 0.25 * trunk.startRadius * trunk.startRadius, 0],
        around,
        rules.roots.length * random.between(0.6, 1.1),
        -0.9,
        0.6 * rules.radius,
      ),
    );
  }
  (rules.crown.shape === 'cones' ? growCones : growSpheres)(tree, rules, size, random);
  return tree;
}
