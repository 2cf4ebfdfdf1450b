// Every shape in one orientation: upright, and facing north where it faces anywhere.
import type { Vec3 } from '../../common/check.ts';
import {
  DOWN,
  EAST,
  moved,
  NORTH,
  QUARTER_TURN,
  sideOf,
  sidesOf,
  SOUTH,
  textured,
  UP,
  WEST,
  type Draft,
  type DraftFace,
  type Part,
} from './geometry.ts';

function box(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number, needs?: number): Part {
  return { min: [x0, y0, z0], max: [x1, y1, z1], needs };
}

function plain(part: Part, covers: number): Draft {
  return { faces: sidesOf(part), covers, solids: [part] };
}

/** Maps the corners of `face` through `move`, and keeps the piece of tile that it shows. */
function bent(face: DraftFace, move: (corner: Vec3) => Vec3): DraftFace {
  const { corners, uvs, slot } = textured(face);
  return { corners: [move(corners[0]), move(corners[1]), move(corners[2]), move(corners[3])], uvs, slot };
}

const WHOLE = box(0, 0, 0, 16, 16, 16);
const ALL_SIDES = 0b111111;

export const CUBE: Draft = { faces: [], covers: ALL_SIDES, solids: [WHOLE] };
/** A cube whose tiles turn with it. */
export const PILLAR: Draft = { ...CUBE, faces: sidesOf(WHOLE).map(textured) };
export function layer(height: number): Draft {
  return plain(box(0, 0, 0, 16, height, 16), 1 << DOWN);
}
export const SLAB = layer(8);
export const CARPET = layer(1);
export const PANEL = plain(box(0, 0, 13, 16, 16, 16), 1 << SOUTH);

const HIGH_STEP = box(0, 0, 0, 16, 16, 8);
const LOW_STEP = box(0, 0, 8, 16, 8, 16);
export const STAIRS: Draft = {
  faces: [
    ...sidesOf(HIGH_STEP, [SOUTH, DOWN]),
    ...sidesOf(LOW_STEP, [NORTH, DOWN]),
    sideOf(box(0, 8, 0, 16, 16, 8), SOUTH),
    sideOf(WHOLE, DOWN),
  ],
  covers: (1 << DOWN) | (1 << NORTH),
  solids: [HIGH_STEP, LOW_STEP],
};

/** A slab with steps on it. Each step comes with the sides that another hides. */
function stepped(covers: number, ...steps: [Part, number[]][]): Draft {
  const faces = steps.flatMap(([step, hidden]) => sidesOf(step, [DOWN, ...hidden]));
  return {
    faces: [...SLAB.faces, ...faces],
    covers,
    solids: [...SLAB.solids, ...steps.map(([step]) => step)],
  };
}

/** Both are the left-hand corner. */
export const OUTER_STAIRS = stepped(1 << DOWN, [box(0, 8, 0, 8, 16, 8), []]);
export const INNER_STAIRS = stepped(
  (1 << DOWN) | (1 << NORTH) | (1 << WEST),
  [box(0, 8, 0, 16, 16, 8), []],
  [box(0, 8, 8, 8, 16, 16), [NORTH]],
);

/** Its tile has the hinges on the left, and is mirrored to keep them at the hinge from both sides. */
export function door(hasHingeOnRight: boolean, isOpen: boolean): Draft {
  const isMirrored = hasHingeOnRight !== isOpen;
  const faces = PANEL.faces.map((face, facing): DraftFace => {
    const uvs = face.corners.map(([x, y]) => [isMirrored ? 16 - x : x, 16 - y] as const);
    return facing >= SOUTH ? { ...face, uvs } : textured(face);
  });
  return moved({ ...PANEL, faces }, QUARTER_TURN, isOpen ? (hasHingeOnRight ? 3 : 1) : 0);
}

/** Two leaves between two posts. Open, they point north. */
export function gate(isOpen: boolean): Draft {
  const posts = [box(0, 4, 7, 2, 16, 9), box(14, 4, 7, 16, 16, 9)];
  const leaves = isOpen
    ? [0, 14].flatMap((x) => [
        box(x, 5, 3, x + 2, 8, 7),
        box(x, 11, 3, x + 2, 14, 7),
        box(x, 5, 1, x + 2, 14, 3),
      ])
    : [2, 10]
        .flatMap((x) => [box(x, 5, 7, x + 4, 8, 9), box(x, 11, 7, x + 4, 14, 9)])
        .concat(box(6, 5, 7, 10, 14, 9));
  const across = [box(0, 0, 6, 16, 16, 10)];
  const faces = [...posts, ...leaves].flatMap((part) => sidesOf(part));
  return { faces, covers: 0, solids: isOpen ? [] : across, parts: across, connects: true };
}

const RUNGS = box(0, 0, 15, 16, 16, 15);
export const LADDER: Draft = {
  faces: [sideOf(RUNGS, NORTH), sideOf(RUNGS, SOUTH)],
  covers: 0,
  solids: PANEL.solids,
};

// prettier-ignore
export const RAMP: Draft = {
  faces: [
    sideOf(WHOLE, DOWN),
    sideOf(WHOLE, NORTH),
    { corners: [[0, 0, 16], [16, 0, 16], [16, 16, 0], [0, 16, 0]] },
    { corners: [[16, 0, 16], [16, 0, 0], [16, 16, 0], [16, 16, 0]], hiddenBy: EAST },
    { corners: [[0, 0, 0], [0, 0, 16], [0, 16, 0], [0, 16, 0]], hiddenBy: WEST },
  ],
  covers: (1 << DOWN) | (1 << NORTH),
  // Steps too small to feel.
  solids: Array.from({ length: 8 }, (_, i) => box(0, 0, 2 * i, 16, 16 - 2 * i, 2 * i + 2)),
  parts: [WHOLE],
  slope: [0, 1, 1],
};

/** A post, with the arm that is drawn to the north repeated toward each neighbour that takes it. */
function branching(post: Part, postFaces: DraftFace[], arms: Part[], armFaces: DraftFace[]): Draft {
  const turned = [0, 1, 2, 3].map((turns) =>
    moved({ faces: armFaces, covers: 0, solids: arms }, QUARTER_TURN, turns),
  );
  return {
    faces: [...postFaces, ...turned.flatMap(({ faces }) => faces)],
    covers: 0,
    solids: [post, ...turned.flatMap(({ solids }) => solids)],
    connects: true,
  };
}

const FENCE_POST = box(6, 0, 6, 10, 16, 10);
const RAILS = [box(7, 5, 0, 9, 8, 6, NORTH), box(7, 11, 0, 9, 14, 6, NORTH)];
export const FENCE = branching(
  FENCE_POST,
  sidesOf(FENCE_POST),
  RAILS,
  RAILS.flatMap((rail) => sidesOf(rail, [NORTH, SOUTH])),
);

const WALL_POST = box(4, 0, 4, 12, 16, 12);
const WALL_ARM = box(5, 0, 0, 11, 14, 4, NORTH);
export const WALL = branching(WALL_POST, sidesOf(WALL_POST), [WALL_ARM], sidesOf(WALL_ARM, [SOUTH]));

/** The cut edge of a pane shows the frame at the border of its tile. */
function rim(face: DraftFace): DraftFace {
  return { ...face, slot: SOUTH, uvs: textured(face).uvs.map(([, v], corner) => [corner >> 1, v]) };
}

const PANE_POST = box(7, 0, 7, 9, 16, 9);
const PANE_ARM = box(7, 0, 0, 9, 16, 7, NORTH);
export const PANE = branching(
  PANE_POST,
  [
    ...[UP, DOWN].map((facing) => rim(sideOf(PANE_POST, facing))),
    // A side of the post would show through the arm that leaves it.
    ...[EAST, WEST, SOUTH, NORTH].map((facing) => ({ ...sideOf(PANE_POST, facing), hiddenBy: facing })),
  ],
  [PANE_ARM],
  [sideOf(PANE_ARM, EAST), sideOf(PANE_ARM, WEST), rim(sideOf(PANE_ARM, UP)), rim(sideOf(PANE_ARM, DOWN))],
);

const STICK = box(7, 0, 7, 9, 10, 9);
function stickEnd(facing: number, row: number): DraftFace {
  const face = sideOf(STICK, facing);
  return { ...face, uvs: face.corners.map(([x, , z]) => [x, row + z - 7]) };
}
export const TORCH: Draft = {
  faces: [...sidesOf(STICK, [UP, DOWN]), stickEnd(UP, 6), stickEnd(DOWN, 14)],
  covers: 0,
  solids: [],
  parts: [box(6, 0, 6, 10, 11, 10)],
};
export const WALL_TORCH: Draft = {
  faces: TORCH.faces.map((face) => bent(face, ([x, y, z]) => [x, y + 3, z + (y > 0 ? 3 : 7)])),
  covers: 0,
  solids: [],
  parts: [box(6, 3, 10, 10, 14, 16)],
};

function diagonal(x0: number, z0: number, x1: number, z1: number): DraftFace {
  return bent(sideOf(WHOLE, SOUTH), ([x, y]) => (x > 0 ? [x1, y, z1] : [x0, y, z0]));
}
export const CROSS: Draft = {
  faces: [diagonal(2, 2, 14, 14), diagonal(14, 14, 2, 2), diagonal(2, 14, 14, 2), diagonal(14, 2, 2, 14)],
  covers: 0,
  solids: [],
  parts: [box(3, 0, 3, 13, 13, 13)],
  isPlant: true,
};

const VEIL = box(0, 0, 7, 16, 16, 9);
/** Runs along x. */
export const SHEET: Draft = {
  faces: [sideOf(VEIL, SOUTH), sideOf(VEIL, NORTH)],
  covers: 0,
  solids: [],
  parts: [VEIL],
};

/** It covers a side that one of its boxes fills. Each face keeps the tile of its side as the block turns. */
export function fromBoxes(
  boxes: readonly (readonly [number, number, number, number, number, number])[],
): Draft {
  const solids = boxes.map((corners) => box(...corners));
  let covers = 0;
  for (const { min, max } of solids) {
    const isWhole = (axis: number): boolean => min[axis % 3] === 0 && max[axis % 3] === 16;
    for (let axis = 0; axis < 3; axis++) {
      if (isWhole(axis + 1) && isWhole(axis + 2))
        covers |= (Number(max[axis] === 16) | (Number(min[axis] === 0) << 1)) << (2 * axis);
    }
  }
  const faces = solids.flatMap((part) => sidesOf(part).map((face, slot) => ({ ...face, slot })));
  return { faces, covers, solids };
}
