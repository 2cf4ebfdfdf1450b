// Blue blocks and a red sheet that cuts through them, before green. three's own ray casts say what each pixel shows.
import * as THREE from 'three';
import { WebGPURenderer } from 'three/webgpu';
import { expect } from 'vitest';
import { createWorld } from '../../src/renderer/index.ts';
import { createVoxels, type VoxelsSettings } from '../../src/three/index.ts';
import { countPixels, expectPixels, watchContext, type Rgb } from '../support/index.ts';

export const HOSTS = ['WebGLRenderer', 'WebGPURenderer', 'WebGPURenderer on WebGL2'] as const;
export type HostName = (typeof HOSTS)[number];
export const SIZE = [64, 48] as const;
export const PLAIN: VoxelsSettings = { quality: 'low', effects: false, viewDistance: 64, memoryBudget: 8e6 };
const [MESH, SKY, BLOCK] = [0, 1, 2];

// prettier-ignore
const BOXES = [
  [[-4, 0, -2], [-1, 5, 1]],
  [[1, 0, -1], [5, 1, 3]],
] as const;

export async function blueWorld() {
  const world = await createWorld({ preset: 'empty' });
  for (const [min, max] of BOXES) world.fill(min, max, '#0000ff');
  return world;
}

export function makeRenderer(host: HostName, options: object = {}) {
  const renderer =
    host === 'WebGLRenderer'
      ? new THREE.WebGLRenderer(options)
      : new WebGPURenderer({ ...options, forceWebGL: host !== 'WebGPURenderer' });
  renderer.setSize(...SIZE);
  return renderer;
}

export function placed<Camera extends THREE.Camera>(camera: Camera, roll = 0) {
  camera.position.set(5.3, 8.1, 11.2);
  camera.lookAt(0, 2, 0);
  return camera.rotateZ(roll);
}

export const perspective = (roll = 0) => placed(new THREE.PerspectiveCamera(50, 4 / 3, 0.3, 200), roll);
export const orthographic = (near = 1) => placed(new THREE.OrthographicCamera(-7, 9, 7, -5, near, 90), -0.3);

export function readCanvas(source: HTMLCanvasElement) {
  const { width, height } = source;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(source, 0, 0);
  return context.getImageData(0, 0, width, height);
}

export function redSheet() {
  const material = new THREE.MeshBasicMaterial({ color: 'red', side: THREE.DoubleSide });
  const sheet = new THREE.Mesh(new THREE.PlaneGeometry(11, 5), material);
  sheet.position.set(0, 2, 0.6);
  sheet.rotation.set(-0.7, 0.2, 0.1);
  return sheet;
}

export const strongest = (color: Rgb) => color.indexOf(Math.max(...color));

/** Each pixel has to show what a ray meets within `reach` pixels of its centre. Rasterisers round corners to 1/16. */
export async function expectAsRaysSee(
  picture: ImageData,
  camera: THREE.Camera,
  { voxels, sheet }: { voxels: THREE.Object3D; sheet: THREE.Mesh },
  reach = 1 / 8,
) {
  const twins = BOXES.map(([min, max]) => {
    const box = new THREE.Box3(new THREE.Vector3(...min), new THREE.Vector3(...max).addScalar(1));
    const geometry = new THREE.BoxGeometry(...box.getSize(new THREE.Vector3()).toArray());
    const twin = new THREE.Mesh(geometry.translate(...box.getCenter(new THREE.Vector3()).toArray()));
    twin.matrixWorld.copy(voxels.matrixWorld);
    return twin;
  });
  const { width, height } = picture;
  const caster = new THREE.Raycaster();
  /** The nearest first. */
  function kindsAt(x: number, y: number) {
    caster.setFromCamera(new THREE.Vector2((2 * x + 1) / width - 1, 1 - (2 * y + 1) / height), camera);
    const hits = caster.intersectObjects([voxels, sheet, ...twins]);
    return [...new Set(hits.map(({ object }) => (object === sheet ? MESH : BLOCK))), SKY];
  }
  for (const order of [[MESH, BLOCK, SKY], [BLOCK, MESH, SKY], [SKY]]) {
    const count = countPixels(picture, (_, x, y) => kindsAt(x, y).join() === order.join());
    expect(count, `pixels with the order ${order}`).toBeGreaterThan(0.01 * width * height);
  }
  const offsets = [0, -reach, reach];
  await expectPixels(
    picture,
    (color, x, y) =>
      Math.max(...color) > 20 &&
      offsets.some((dx) => offsets.some((dy) => kindsAt(x + dx, y + dy)[0] === strongest(color))),
  );
}

export async function openStage(host: HostName, options: object = {}) {
  const renderer = makeRenderer(host, options);
  const voxels = await createVoxels({ renderer, world: await blueWorld(), ...PLAIN });
  const gl = host === 'WebGPURenderer' ? null : renderer.domElement.getContext('webgl2')!;
  if (gl) watchContext(gl);
  else expect(renderer.domElement.getContext('webgpu'), 'three has not fallen back').not.toBeNull();
  voxels.hour = 11;
  const sheet = redSheet();
  const scene = new THREE.Scene().add(voxels, sheet);
  scene.background = new THREE.Color('lime');

  function render(camera: THREE.Camera) {
    renderer.render(scene, camera);
    return readCanvas(renderer.domElement);
  }
  async function shoot(camera: THREE.Camera) {
    await voxels.settled(camera);
    return render(camera);
  }
  async function check(camera: THREE.Camera, reach?: number) {
    await expectAsRaysSee(await shoot(camera), camera, { voxels, sheet }, reach);
  }
  function close() {
    voxels.dispose();
    renderer.dispose();
  }
  return { renderer, gl, voxels, sheet, scene, render, shoot, check, close };
}

export type Stage = Awaited<ReturnType<typeof openStage>>;
