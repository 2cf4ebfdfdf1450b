import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { validateBytes } from 'gltf-validator';
import { AnimationMixer, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, it } from 'vitest';
import { Playback } from '../../src/entities/playback.ts';
import { readGltf } from '../../src/formats/index.ts';
import { placeBones, skinRow } from '../../src/meshing/skeleton.ts';
import { FIGURE_BYTES, readFigure } from '../support/figure.ts';

const CORPUS = process.env.VOXELITH_CORPUS;
const PICTURE = encode({ width: 2, height: 1, data: Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 0) });
const bytesOf = (value: unknown) =>
  new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value));

/** One textured triangle on a node, with three numbers that an animation can use. */
function triangle(changes: object = {}, more: number[] = []) {
  const numbers = Buffer.from(
    Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, ...more).buffer,
  );
  const accessor = (first: number, count: number, type: string) => ({
    bufferView: 0,
    byteOffset: 4 * first,
    componentType: 5126,
    count,
    type,
  });
  return {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0, name: 'body' }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, normalTexture: { index: 1 } }],
    textures: [{ source: 0 }, { source: 1 }],
    images: [{ uri: 'Textures/a%20coat.png' }, { uri: 'unused.png' }],
    buffers: [
      {
        byteLength: numbers.length,
        uri: `data:application/octet-stream;base64,${numbers.toString('base64')}`,
      },
    ],
    bufferViews: [{ buffer: 0, byteLength: numbers.length }],
    accessors: [
      accessor(0, 3, 'VEC3'),
      accessor(9, 3, 'VEC2'),
      accessor(15, 2, 'SCALAR'),
      accessor(17, more.length / 3, 'VEC3'),
    ],
    ...changes,
  };
}
const read = (json: unknown, files: unknown = { 'a coat.png': PICTURE }) =>
  readGltf(bytesOf(json), 'thing.gltf', { files });

function posedVertices(model, name: string | null, seconds: number) {
  const [playback, pose] = [new Playback(), new Float32Array(3)];
  playback.play(model, name, { loop: false }, 0);
  playback.write(seconds, pose);
  const bones = placeBones(model.skeleton, pose);
  return model.meshes.flatMap(({ positions, indices }, i) =>
    Array.from(indices, (vertex: number) =>
      [0, 1, 2].map((row) => skinRow(bones, model.skeleton.skins[i], vertex, row, positions, 3 * vertex)),
    ),
  );
}

/** three.js is the oracle. It cannot decode pictures in Node, so it gets none. */
async function expectPosedLikeThree(bytes: Buffer, model) {
  const loader = new GLTFLoader().register(() => ({ name: 'no pictures', loadTexture: async () => null }));
  const { scene, animations } = await loader.parseAsync(new Uint8Array(bytes).buffer, '');
  const size = Math.hypot(...model.bounds.max.map((high, axis) => high - model.bounds.min[axis]));
  for (const clip of animations) {
    for (const share of [0.13, 0.5, 0.87]) {
      const mixer = new AnimationMixer(scene);
      mixer.clipAction(clip).play();
      mixer.setTime(share * clip.duration);
      scene.updateMatrixWorld(true);
      const expected: number[][] = [];
      scene.traverse((mesh) => {
        const { index, attributes } = mesh.geometry ?? {};
        for (let i = 0; i < ((index ?? attributes?.position)?.count ?? 0); i++)
          expected.push(
            mesh
              .getVertexPosition(index?.getX(i) ?? i, new Vector3())
              .applyMatrix4(mesh.matrixWorld)
              .toArray(),
          );
      });
      mixer.stopAllAction();
      const found = posedVertices(model, clip.name, share * clip.duration);
      expect(found.length).toBe(expected.length);
      const worst = Math.max(
        ...found.map((point, i) => Math.hypot(...point.map((at, axis) => at - expected[i][axis]))),
      );
      expect(worst / size, `${clip.name} at ${share}`).toBeLessThan(0.004);
      const { low, high } = model.skeleton;
      expect(found.every((point) => point.every((at, axis) => at >= low[axis] && at <= high[axis]))).toBe(
        true,
      );
    }
  }
}

it('our own figure is valid, and moves as in three.js', async () => {
  expect((await validateBytes(new Uint8Array(FIGURE_BYTES))).issues.numErrors).toBe(0);
  const figure = await readFigure();
  expect(figure.animations.map(({ name }) => name)).toEqual(['idle', 'walk', 'jump', 'swing']);
  expect(figure.bounds.max[1]).toBeCloseTo(1.8);
  await expectPosedLikeThree(FIGURE_BYTES, structuredClone(figure));
});

describe.skipIf(!CORPUS)(CORPUS ? 'real files' : 'real files, skipped since VOXELITH_CORPUS is unset', () => {
  const files = (path: string) =>
    existsSync(join(CORPUS!, 'gltf', path)) ? readFileSync(join(CORPUS!, 'gltf', path)) : undefined;
  it.each([
    ['Fox.glb', ['Survey', 'Walk', 'Run']],
    ['character.glb', ['static', 'idle', 'walk', 'jump']],
  ])('%s has its texture, and moves as in three.js', async (name, animations) => {
    const model = await readGltf(files(name)!, name, { files });
    expect([model.animations.map(({ name }) => name), model.warnings, model.meshes.length]).toEqual([
      animations,
      [],
      1,
    ]);
    expect(model.meshes[0].texture!.width).toBeGreaterThan(100);
    await expectPosedLikeThree(files(name)!, model);
  });
});

it('finds side files however they are given, and reads JSON as editors save it', async () => {
  const clean = await read(triangle());
  expect(clean.meshes[0]).toMatchObject({
    layer: 'opaque',
    doubleSided: false,
    texture: { width: 2, height: 1 },
  });
  const asked: string[] = [];
  for (const files of [
    [new File([PICTURE], 'A Coat.PNG')],
    { 'model\\textures\\a coat.png': PICTURE },
    (path) => (asked.push(path), PICTURE),
  ])
    expect(await read(triangle(), files)).toEqual(clean);
  expect(asked).toEqual(['Textures/a coat.png']);
  expect(await read(`\ufeff\r\n${JSON.stringify(triangle(), null, 2).replaceAll('\n', '\r\n')}`)).toEqual(
    clean,
  );
});

it('takes a mirrored node, a texture transform and a material as they are meant', async () => {
  const extensions = { KHR_texture_transform: { offset: [0.5, 0], scale: [2, 3], rotation: Math.PI / 2 } };
  const pbrMetallicRoughness = {
    baseColorFactor: [0.2159, 1, 0, 0.25],
    baseColorTexture: { index: 0, extensions },
  };
  const { meshes, warnings } = await read(
    triangle({
      nodes: [{ mesh: 0, scale: [-2, 1, 1], translation: [0, 0, 5] }],
      materials: [{ pbrMetallicRoughness, alphaMode: 'BLEND' }],
      extensionsUsed: ['KHR_texture_transform', 'KHR_materials_sheen'],
    }),
  );
  const [{ positions, indices, uvs, colors, opacity, layer }] = meshes;
  const near = (values: number[]) => values.map((value) => expect.closeTo(value, 2));
  expect([[...positions], [...indices], opacity, layer]).toEqual([
    near([0, 0, 5, -2, 0, 5, 0, 1, 5]),
    [2, 1, 0],
    0.25,
    'transparent',
  ]);
  expect([[...uvs], [...colors].slice(0, 3)]).toEqual([near([0.5, 0, 0.5, -2, 3.5, 0]), near([0.502, 1, 0])]);
  expect(warnings).toEqual([expect.stringContaining('KHR_materials_sheen')]);
});

it.each([
  ['STEP', [0, 0, 0, 8, 0, 0], 0],
  ['LINEAR', [0, 0, 0, 8, 0, 0], 2],
  ['CUBICSPLINE', [0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0], 1.8125],
])('interpolates by %s', async (interpolation, values, x) => {
  const animations = [
    {
      samplers: [{ input: 2, output: 3, interpolation }],
      channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
    },
  ];
  expect(posedVertices(await read(triangle({ animations }, values)), 'animation 1', 0.25)[0][0]).toBeCloseTo(
    x,
  );
});

it.each([
  ['a missing side file', () => read(triangle(), {}), /"thing.gltf".*needs "Textures\/a coat.png"/],
  [
    'an extension',
    () => read(triangle({ extensionsRequired: ['KHR_draco_mesh_compression'] })),
    /"KHR_draco_mesh_compression", which is not supported/,
  ],
  [
    'a wrong picture',
    () => read(triangle(), { 'a coat.png': bytesOf('<html>') }),
    /texture ".*coat.png" cannot be read/,
  ],
  ['an old version', () => read(triangle({ asset: { version: '1.0' } })), /only glTF 2/],
  [
    'a vast accessor',
    () => read(triangle({ accessors: [{ componentType: 5126, count: 2 ** 31, type: 'VEC3' }] })),
    /more than 512 MiB/,
  ],
  [
    'a circle of nodes',
    () => read(triangle({ scenes: [], nodes: [{ mesh: 0, children: [1] }, { children: [0] }] })),
    /nodes within each other/,
  ],
  ['no mesh', () => read(triangle({ nodes: [{}] })), /no triangles/],
  ['another kind of file', () => read('hello'), /not a glTF file/],
  ['a file that is cut short', () => readGltf(FIGURE_BYTES.subarray(0, 20000)), /cut short/],
])('names %s', (_, work, message) => expect(work()).rejects.toThrow(message));
