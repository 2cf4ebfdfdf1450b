import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { pass, reflector } from 'three/tsl';
import { CubeRenderTarget, MeshBasicNodeMaterial, RenderPipeline } from 'three/webgpu';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { createWorld } from '../../src/renderer/index.ts';
import { createVoxels } from '../../src/three/index.ts';
import { centrePixel, colorDistance, countPixels, expectSamePicture } from '../support/index.ts';
import { expectPixels, pixelAt, takeErrors } from '../support/index.ts';
import { blueWorld, expectAsRaysSee, HOSTS, makeRenderer, openStage, orthographic } from './stage.ts';
import { perspective, readCanvas, SIZE, strongest, type Stage } from './stage.ts';

/** Renders through a target of three's, and then to the canvas. */
function postProcess({ renderer, scene }: Stage, camera: THREE.Camera) {
  if (renderer instanceof THREE.WebGLRenderer) {
    const composer = new EffectComposer(renderer);
    composer.addPass(new RenderPass(scene, camera));
    composer.addPass(new OutputPass());
    composer.render();
  } else new RenderPipeline(renderer, pass(scene, camera)).render();
  return readCanvas(renderer.domElement);
}

const nextFrame = () => new Promise(requestAnimationFrame);

describe.each(HOSTS)('on %s, with its defaults', (host) => {
  let stage: Stage;
  beforeAll(async () => void (stage = await openStage(host)));
  afterAll(() => stage.close());
  afterEach(() => {
    const { renderer, voxels, scene } = stage;
    renderer.setPixelRatio(1);
    renderer.setSize(...SIZE);
    renderer.toneMapping = THREE.NoToneMapping;
    new THREE.Matrix4().decompose(voxels.position, voxels.quaternion, voxels.scale);
    voxels.configure({ background: undefined });
    scene.background = new THREE.Color('lime');
  });

  it('blocks and meshes hide each other as rays say, with roll and a shifted lens too', async () => {
    await stage.check(perspective());
    const camera = perspective(0.6);
    camera.setViewOffset(80, 60, 12, 3, ...SIZE);
    await stage.check(camera);
  });

  it('and under an orthographic camera', async () => {
    await stage.check(orthographic());
    await stage.check(orthographic(-40));
  });

  it('the voxels can be moved, turned and scaled', async () => {
    stage.voxels.position.set(0.4, 0.5, 0);
    stage.voxels.rotation.set(0.1, 0.4, 0);
    stage.voxels.scale.setScalar(0.8);
    await stage.check(perspective());
    await stage.check(orthographic());
  });

  it('the very next render follows a new size and pixel ratio', async () => {
    const camera = perspective();
    await stage.shoot(camera);
    stage.renderer.setPixelRatio(1.5);
    stage.renderer.setSize(56, 42);
    const picture = stage.render(camera);
    expect([picture.width, picture.height]).toEqual([84, 63]);
    await expectAsRaysSee(picture, camera, stage, 1 / 4);
  });

  it('a plain loop streams a new world', async () => {
    const camera = perspective();
    const loaded = await stage.shoot(camera);
    const blue = (picture: ImageData) => countPixels(picture, (color) => strongest(color) === 2);
    stage.voxels.world = await createWorld({ preset: 'empty' });
    await expect.poll(() => blue(stage.render(camera)), { timeout: 60_000 }).toBe(0);
    stage.voxels.world = await blueWorld();
    await expect.poll(() => blue(stage.render(camera)), { timeout: 60_000 }).toBe(blue(loaded));
  });

  it('shows our sky unless the scene has a background, and a setting wins over both', async () => {
    const corner = async () => pixelAt(await stage.shoot(perspective()), 0, 0);
    expect(await corner()).toEqual([0, 255, 0]);
    stage.voxels.configure({ background: '#804020' });
    expect(colorDistance(await corner(), [128, 64, 32])).toBeLessThanOrEqual(1);
    stage.renderer.toneMapping = THREE.LinearToneMapping;
    expect(colorDistance(await corner(), [128, 64, 32])).toBeLessThanOrEqual(2);
    stage.voxels.configure({ background: undefined });
    stage.scene.background = null;
    const sky = await corner();
    expect([strongest(sky), sky[0] > 40]).toEqual([2, true]);
  });

  it('tones are mapped once, also in post-processing, and `sun` lights a mesh as it does a block', async () => {
    const { renderer, voxels, scene } = stage;
    const camera = perspective();
    renderer.toneMapping = THREE.ReinhardToneMapping;
    const direct = await stage.shoot(camera);
    await expectAsRaysSee(direct, camera, stage);
    for (let frame = 0; frame < 2; frame++) {
      await nextFrame();
      // WebGLRenderer maps the tones of its clear colour only in post-processing.
      const [x, y] = [22, 12];
      expect(strongest(pixelAt(direct, x, y))).toBe(2);
      const processed = postProcess(stage, camera);
      expect(colorDistance(pixelAt(processed, x, y), pixelAt(direct, x, y))).toBeLessThanOrEqual(3);
      await expectAsRaysSee(processed, camera, stage);
    }

    const { direction, color, intensity } = voxels.sun;
    const light = new THREE.DirectionalLight(color, intensity);
    light.position.copy(direction);
    const lid = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshLambertMaterial({ color: 'blue' }));
    lid.position.set(-2, 6, 0);
    const above = new THREE.PerspectiveCamera();
    above.position.set(-2, 12, 0.1);
    above.lookAt(lid.position);
    const block = centrePixel(await stage.shoot(above))[2];
    scene.add(light, lid);
    const mesh = centrePixel(stage.render(above))[2];
    scene.remove(light, lid);
    // The block has the sky's light as well.
    expect(block - mesh).toBeGreaterThan(0);
    expect(block - mesh).toBeLessThan(25);
  });

  it('casts no shadow, even when told to', async () => {
    const { renderer, voxels, scene } = stage;
    const floor = new THREE.Mesh(new THREE.BoxGeometry(12, 1, 12), new THREE.MeshLambertMaterial());
    const light = new THREE.DirectionalLight();
    floor.receiveShadow = light.castShadow = renderer.shadowMap.enabled = true;
    light.shadow.mapSize.set(32, 32);
    light.position.set(0, 20, 1);
    scene.add(floor, light);
    onTestFinished(() => void scene.remove(floor, light));
    const camera = perspective();
    const before = await stage.shoot(camera);
    voxels.castShadow = true;
    await nextFrame();
    await expectSamePicture(stage.render(camera), before, { tolerance: 2 });
  });

  it('shows in a cube map', async () => {
    const { renderer, scene } = stage;
    const Target = renderer instanceof THREE.WebGLRenderer ? THREE.WebGLCubeRenderTarget : CubeRenderTarget;
    const target = new Target(96);
    const cube = new THREE.CubeCamera(0.3, 200, target as THREE.WebGLCubeRenderTarget);
    const camera = perspective();
    cube.position.copy(camera.position);
    await stage.shoot(camera);
    cube.update(renderer, scene);
    renderer.render(Object.assign(new THREE.Scene(), { background: target.texture }), camera);
    await expectAsRaysSee(readCanvas(renderer.domElement), camera, stage, 1.5);
  });

  it('keeps its own picture when a mirror renders the scene again in mid-frame', async () => {
    const { renderer, scene } = stage;
    const camera = perspective();
    const before = await stage.shoot(camera);
    const geometry = new THREE.PlaneGeometry(40, 40);
    let mirror: THREE.Mesh = new Reflector(geometry, {
      textureWidth: 32,
      textureHeight: 32,
      multisample: 0,
    });
    if (!(renderer instanceof THREE.WebGLRenderer)) {
      const colorNode = reflector({ resolutionScale: 0.5 });
      mirror = new THREE.Mesh(geometry, new MeshBasicNodeMaterial({ colorNode })).add(colorNode.target);
    }
    mirror.rotation.x = -Math.PI / 2;
    mirror.position.y = -0.1;
    scene.add(mirror);
    onTestFinished(() => void scene.remove(mirror));
    await nextFrame();
    const after = stage.render(camera);
    const isBlock = (picture: ImageData, x: number, y: number) => strongest(pixelAt(picture, x, y)) === 2;
    await expectPixels(
      before,
      (color, x, y) => !isBlock(before, x, y) || colorDistance(color, pixelAt(after, x, y)) <= 3,
    );
    const reflected = countPixels(after, (_, x, y) => isBlock(after, x, y) && !isBlock(before, x, y));
    expect(reflected).toBeGreaterThan(50);
  });

  it('says once what is wrong with an uneven scale, and three goes on', async () => {
    const camera = perspective();
    stage.voxels.scale.set(1, 2, 1);
    stage.render(camera);
    expect(countPixels(stage.render(camera), (color) => strongest(color) === 2)).toBe(0);
    expect(takeErrors()).toEqual([expect.stringContaining('even scale')]);
    stage.voxels.scale.set(1, 1, 1);
    await stage.check(camera);
  });

  it('leaves three drawing as it did without them', async () => {
    const { voxels, scene, sheet } = stage;
    const camera = perspective();
    const map = new THREE.DataTexture(new Uint8Array([255, 0, 0, 90, 255, 255, 0, 255]), 2, 1);
    const veil = new THREE.Mesh(sheet.geometry, new THREE.MeshBasicMaterial({ map, transparent: true }));
    map.needsUpdate = true;
    scene.add(veil);
    voxels.visible = false;
    const alone = stage.render(camera);
    voxels.visible = true;
    voxels.world = await createWorld({ preset: 'empty' });
    await expectSamePicture(await stage.shoot(camera), alone);
  });
});

// These come last: once one WebGPURenderer of a page has reversed its depth, three's others can show stale pictures.
describe.each(HOSTS)('on %s', (host) => {
  it.each([
    { reversedDepthBuffer: true, antialias: false },
    { logarithmicDepthBuffer: true, antialias: true },
  ])('blocks and meshes hide each other with %o', async (options) => {
    const stage = await openStage(host, options);
    onTestFinished(stage.close);
    const reach = options.antialias ? 0.5 : undefined;
    for (const camera of [perspective(0.3), orthographic()]) {
      await stage.check(camera, reach);
      expect(camera.reversedDepth).toBe('reversedDepthBuffer' in options);
    }
    stage.voxels.dispose();
    expect(stage.voxels.parent).toBeNull();
    expect(countPixels(stage.render(perspective()), (color) => strongest(color) === 2)).toBe(0);
    await expect(stage.voxels.settled(perspective())).rejects.toThrow('The voxels have been disposed.');
  });
});

it('refuses a device of the compatibility level, and says what to do', async () => {
  const adapter = await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' });
  const renderer = makeRenderer('WebGPURenderer', { device: await adapter!.requestDevice() });
  onTestFinished(() => void renderer.dispose());
  await expect(createVoxels({ renderer })).rejects.toThrow('forceWebGL');
});

it('refuses what is no renderer, and the settings that three decides', async () => {
  await expect(createVoxels({ renderer: {} as never })).rejects.toThrow('WebGLRenderer or WebGPURenderer');
  const renderer = makeRenderer('WebGLRenderer');
  await expect(createVoxels({ renderer, pixelRatio: 2 } as never)).rejects.toThrow('pixelRatio');
  renderer.dispose();
});
