import { describe, expect, it } from 'vitest';
import { GamepadReader } from '../../src/game/devices/gamepad.ts';
import { SpikeFilter } from '../../src/game/devices/spike-filter.ts';
import { makeGame } from './game.ts';

function pad(axes: number[], pressed: number[] = []) {
  const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: pressed.includes(button) }));
  return { mapping: 'standard', axes, buttons } as unknown as Gamepad;
}

describe('a gamepad', () => {
  it('moves, turns and presses, ignores drift, and lets go when it is unplugged', async () => {
    const { input, scene, player } = await makeGame();
    const reader = new GamepadReader(input);
    reader.read([null, pad([0.1, -0.1, 0.1, 0.1])], 1);
    expect([input.right, input.forward, scene.pose.yaw]).toEqual([0, 0, 0]);
    for (let frame = 0; frame < 5; frame++) reader.read([null, pad([0, -1, 1, 0], [0, 5])], 0.1);
    expect([input.forward, input.isHeld('jump'), player.selected]).toEqual([1, true, 1]);
    expect(scene.pose.forward[0]).toBeGreaterThan(0.9);
    reader.read([null, null], 0.1);
    expect([input.forward, input.isHeld('jump')]).toEqual([0, false]);
  });
});

describe('the spike filter', () => {
  const passed = (moves: number[]) => {
    const filter = new SpikeFilter();
    return moves.filter((dx, i) => filter.accepts(dx, 0, 16 * i));
  };

  it('drops a leap out of calm movement', () => expect(passed([3, 5, -900, 900, 4])).toEqual([3, 5, 4]));
  it('keeps a flick of the wrist', () => expect(passed([20, 150, 500, 900, 300])).toHaveLength(5));
});
