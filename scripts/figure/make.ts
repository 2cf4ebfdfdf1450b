// Writes assets/figure.glb: the skinned character of the page, the examples, the bench and the tests.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, NodeIO, TextureInfo, type Accessor, type Node } from '@gltf-transform/core';
import { encode } from 'fast-png';
import type { Vec3 } from '../../src/common/check.ts';
import { Random } from '../../src/terrain/random.ts';
import { PROJECT_ROOT } from '../root.ts';
import { ANIMATIONS, BOXES, JOINTS, type Box } from './parts.ts';

/** The texture is a grid of cells, one a face. */
const [CELL, ACROSS] = [14, 9];
const SIDE = 128;
const KEYS = 16;

const names = Object.keys(JOINTS);
const texels = new Uint8Array(4 * SIDE * SIDE).fill(255);
const random = new Random(1);
const lists: Record<string, number[]> = {
  POSITION: [],
  NORMAL: [],
  TEXCOORD_0: [],
  JOINTS_0: [],
  WEIGHTS_0: [],
  indices: [],
};
let faces = 0;

function addFace({ joints, min, max, paint }: Box, facing: number): void {
  const axis = facing >> 1;
  const [u, v] = axis === 1 ? [0, 2] : [2 - axis, 1];
  const normal = [0, 0, 0].with(axis, facing & 1 ? -1 : 1) as unknown as Vec3;
  const [width, height] = [u, v].map((along) => Math.max(Math.round(max[along] - min[along]), 1));
  const [left, top] = [(faces % ACROSS) * CELL, Math.floor(faces++ / ACROSS) * CELL];
  const pointAt = (s: number, t: number): Vec3 =>
    [0, 1, 2].map(
      (i) => min[i] + (max[i] - min[i]) * (i === u ? s : i === v ? t : 1 - (facing & 1)),
    ) as unknown as Vec3;
  // The rest of the cell repeats the face's edge, for the smaller mips.
  const share = (texel: number, size: number): number =>
    (Math.min(Math.max(texel - 1, 0), size - 1) + 0.5) / size;
  for (let at = 0; at < CELL * CELL; at++) {
    const [x, y] = [at % CELL, Math.floor(at / CELL)];
    const color = paint(pointAt(share(x, width), share(y, height)), normal);
    const shade = 0.93 + 0.035 * Math.floor(3 * random.next());
    texels.set(
      [1, 3, 5].map((i) => parseInt(color.slice(i, i + 2), 16) * shade),
      4 * (left + x + (top + y) * SIDE),
    );
  }

  const rows = joints.length > 1 && axis !== 1 ? [0, 0.4, 0.6, 1] : [0, 1];
  const first = lists.POSITION.length / 3;
  const isFlipped = (axis === 2) === Boolean(facing & 1);
  rows.forEach((t, row) => {
    for (const s of [0, 1]) {
      const point = pointAt(s, t);
      const upper =
        joints.length > 1 ? Math.min(Math.max((point[1] - JOINTS[joints[1]][1][1]) / 2.5 + 0.5, 0), 1) : 1;
      lists.POSITION.push(...point.map((part) => part / 16));
      lists.NORMAL.push(...normal);
      lists.TEXCOORD_0.push((left + 1 + s * width) / SIDE, (top + 1 + t * height) / SIDE);
      lists.JOINTS_0.push(
        upper > 0 ? names.indexOf(joints[0]) : 0,
        upper < 1 ? names.indexOf(joints[1]) : 0,
        0,
        0,
      );
      lists.WEIGHTS_0.push(upper, 1 - upper, 0, 0);
    }
    const corners = isFlipped ? [0, 2, 1, 1, 2, 3] : [0, 1, 2, 1, 3, 2];
    if (row > 0) lists.indices.push(...corners.map((corner) => first + 2 * row - 2 + corner));
  });
}

for (const box of BOXES) for (let facing = 0; facing < 6; facing++) addFace(box, facing);

const document = new Document();
document.getRoot().getAsset().generator = 'Voxelith';
const buffer = document.createBuffer();
const accessor = (
  type: Parameters<Accessor['setType']>[0],
  array: Parameters<Accessor['setArray']>[0],
): Accessor => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
const floats = (type: Parameters<Accessor['setType']>[0], values: number[]): Accessor =>
  accessor(type, Float32Array.from(values));

const scene = document.createScene();
const skin = document.createSkin();
const nodes = new Map<string, Node>();
for (const [name, [parent, place]] of Object.entries(JOINTS)) {
  const [x, y, z] = place.map((part, i) => (part - (parent ? JOINTS[parent][1][i] : 0)) / 16);
  const node = document.createNode(name).setTranslation([x, y, z]);
  (nodes.get(parent!) ?? scene).addChild(node);
  skin.addJoint(node);
  nodes.set(name, node);
}
const binds = Object.values(JOINTS).flatMap(([, place]) => [
  1,
  0,
  0,
  0,
  0,
  1,
  0,
  0,
  0,
  0,
  1,
  0,
  ...place.map((part) => -part / 16),
  1,
]);
skin.setInverseBindMatrices(floats('MAT4', binds));

const texture = document
  .createTexture('figure')
  .setImage(encode({ width: SIDE, height: SIDE, data: texels }))
  .setMimeType('image/png');
const material = document.createMaterial('figure').setBaseColorTexture(texture).setMetallicFactor(0);
material.getBaseColorTextureInfo()!.setMagFilter(TextureInfo.MagFilter.NEAREST);
const primitive = document
  .createPrimitive()
  .setMaterial(material)
  .setIndices(accessor('SCALAR', Uint16Array.from(lists.indices)))
  .setAttribute('POSITION', floats('VEC3', lists.POSITION))
  .setAttribute('NORMAL', floats('VEC3', lists.NORMAL))
  .setAttribute('TEXCOORD_0', floats('VEC2', lists.TEXCOORD_0))
  .setAttribute('JOINTS_0', accessor('VEC4', Uint8Array.from(lists.JOINTS_0)))
  .setAttribute('WEIGHTS_0', floats('VEC4', lists.WEIGHTS_0));
scene.addChild(
  document.createNode('figure').setMesh(document.createMesh('figure').addPrimitive(primitive)).setSkin(skin),
);
document.getRoot().setDefaultScene(scene);

for (const [name, [seconds, motion]] of Object.entries(ANIMATIONS)) {
  const animation = document.createAnimation(name);
  const shares = Array.from({ length: KEYS + 1 }, (_, key) => key / KEYS);
  const times = floats(
    'SCALAR',
    shares.map((share) => share * seconds),
  );
  for (const joint of Object.keys(motion(0))) {
    const isLift = joint === 'lift';
    const values = shares
      .map((share) => motion(share))
      .flatMap(({ [joint]: value }) =>
        isLift
          ? [0, (JOINTS.hips[1][1] + value) / 16, 0]
          : [Math.sin((value * Math.PI) / 360), 0, 0, Math.cos((value * Math.PI) / 360)],
      );
    const sampler = document
      .createAnimationSampler()
      .setInput(times)
      .setOutput(floats(isLift ? 'VEC3' : 'VEC4', values));
    const channel = document
      .createAnimationChannel()
      .setSampler(sampler)
      .setTargetNode(nodes.get(isLift ? 'hips' : joint)!);
    animation.addSampler(sampler).addChannel(channel.setTargetPath(isLift ? 'translation' : 'rotation'));
  }
}

writeFileSync(join(PROJECT_ROOT, 'assets/figure.glb'), await new NodeIO().writeBinary(document));
