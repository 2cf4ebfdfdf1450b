import { afterEach, beforeEach, expect, it } from 'vitest';
import { DioramaControls } from '../../src/game/diorama-controls.ts';
import { Projection } from '../../src/render/diorama/projection.ts';
import { DioramaState } from '../../src/render/diorama/state.ts';

let canvas, state, controls;

// Ten pixels to a block's edge.
beforeEach(() => {
  canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'width: 450px; height: 450px';
  state = new DioramaState(null);
  const view = new Projection();
  view.aim(state, 450, 450);
  controls = new DioramaControls(canvas, { enabled: true }, state, view);
});

afterEach(() => {
  controls.dispose();
  canvas.remove();
});

const touch = (type, pointerId, clientX, clientY) =>
  canvas.dispatchEvent(
    new PointerEvent(type, { pointerId, clientX, clientY, pointerType: 'touch', buttons: 1 }),
  );
const key = (type, code) => canvas.dispatchEvent(new KeyboardEvent(type, { code }));

it('keeps the ground under a finger that drags', () => {
  touch('pointerdown', 1, 200, 200);
  touch('pointermove', 1, 240, 210);
  touch('pointerup', 1, 240, 210);
  touch('pointermove', 1, 300, 300);
  expect(state.center).toEqual([-3, 0, 1]);
});

it('zooms by a pinch, and turns by a twist', () => {
  touch('pointerdown', 1, 200, 200);
  touch('pointerdown', 2, 300, 200);
  touch('pointermove', 2, 400, 200);
  expect(state.span).toBeCloseTo(22.5, 0);
  expect(state.turns).toBe(0);
  touch('pointermove', 2, 340, 340);
  expect(state.turns).toBe(1);
});

it('pans for as long as a key is held, and zooms and cuts by keys', () => {
  key('keydown', 'KeyD');
  controls.advance(0.5);
  key('keyup', 'KeyD');
  controls.advance(0.5);
  expect(state.center).toEqual([9, 0, -9]);
  for (const code of ['Equal', 'Equal', 'KeyC', 'BracketRight', 'KeyQ']) key('keydown', code);
  expect(state.span).toBeCloseTo(22.5);
  expect([state.cut, state.turns]).toEqual([3, 3]);
});
