import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LoadingPace } from '../../src/engine/loading-pace.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function loading(loadingFrameMs: number) {
  const streamer = { isHurried: true, residency: { quads: 0 } };
  const view = { position: [0, 0, 0], clipFromCamera: [1, 0] };
  const graphics = { streamer, gpu: { adapter: { capabilities: { loadingFrameMs } } } };
  const frames = { graphics, scene: { view }, size: { width: 8, height: 8 } };
  const pace = new LoadingPace();
  const draws = () => pace.allowsFrame(frames);
  draws();
  return { streamer, view, size: frames.size, draws };
}

test('a camera at rest gets a frame a second until the first view is whole', () => {
  const { streamer, draws } = loading(1000);
  const afterEachHalfSecond = [1, 2, 3, 4].map(() => (vi.advanceTimersByTime(500), draws()));
  expect(afterEachHalfSecond).toEqual([false, true, false, true]);
  streamer.isHurried = false;
  expect([draws(), draws()]).toEqual([true, true]);
});

test.for([
  ['the first land', ({ streamer }) => (streamer.residency.quads = 1)],
  ['a move', ({ view }) => (view.position[0] = 1)],
  ['a turn', ({ view }) => (view.clipFromCamera[1] = 1)],
  ['a new size', ({ size }) => (size.width = 9)],
] as const)('%s is drawn at once', ([, change]) => {
  const state = loading(1000);
  change(state);
  expect([state.draws(), state.draws()]).toEqual([true, false]);
});

test('a GPU draws every frame', () => {
  const { draws } = loading(0);
  expect([draws(), draws()]).toEqual([true, true]);
});
