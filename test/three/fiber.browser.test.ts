import { createRoot, useThree, type RootState } from '@react-three/fiber';
import { createElement, StrictMode, useEffect, useState } from 'react';
import { Color } from 'three';
import { expect, it, vi } from 'vitest';
import { createVoxels, type Voxels } from '../../src/three/index.ts';
import { makeCanvas, watchContext } from '../support/index.ts';
import { blueWorld, expectAsRaysSee, perspective, PLAIN, readCanvas, redSheet, SIZE } from './stage.ts';

it('is a primitive of React Three Fiber, though StrictMode makes two at once', async () => {
  const world = await blueWorld();
  const sheet = redSheet();
  const made: Promise<Voxels>[] = [];
  function Land() {
    const renderer = useThree((state) => state.gl);
    const [voxels, setVoxels] = useState<Voxels | null>(null);
    useEffect(() => {
      let isMounted = true;
      const making = createVoxels({ renderer, world, ...PLAIN });
      made.push(making);
      void making.then((voxels) => isMounted && setVoxels(voxels));
      return () => {
        isMounted = false;
        void making.then((voxels) => voxels.dispose());
      };
    }, [renderer]);
    return voxels && createElement('primitive', { object: voxels });
  }

  const canvas = makeCanvas(SIZE);
  const camera = perspective();
  const root = await createRoot(canvas).configure({
    camera,
    size: { width: SIZE[0], height: SIZE[1], top: 0, left: 0 },
    scene: { background: new Color('lime') },
    dpr: 1,
    frameloop: 'never',
  });
  const tree = (...children: ReturnType<typeof createElement>[]) =>
    createElement(StrictMode, null, ...children);
  const primitive = createElement('primitive', { object: sheet });
  const store = root.render(tree(primitive));
  await vi.waitUntil(() => sheet.parent);
  root.render(tree(primitive, createElement(Land)));
  await vi.waitUntil(() => made.length === 2);
  watchContext(canvas.getContext('webgl2')!);
  const [first, voxels] = await Promise.all(made);
  const state: RootState = store.getState();
  await vi.waitUntil(() => voxels.parent === state.scene);
  await expect(first.settled(camera)).rejects.toThrow('disposed');

  await voxels.settled(camera);
  state.advance(0);
  await expectAsRaysSee(readCanvas(canvas), camera, { voxels, sheet }, 0.5);

  root.unmount();
  await vi.waitUntil(() => !voxels.visible);
  canvas.remove();
});
