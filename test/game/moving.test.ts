import { describe, expect, it } from 'vitest';
import { makeGame } from './game.ts';

describe('walking', () => {
  it('ends in the same place at any frame rate', async () => {
    const ends = [];
    for (const frames of [1, 7, 60, 433]) {
      const { clock, input, player, world } = await makeGame();
      world.fill([-9, 0, -5], [9, 0, -30], 'stone');
      for (const action of ['forward', 'jump', 'sprint'] as const) input.press(action);
      for (let frame = 0; frame < frames; frame++) clock.advance(3 / frames);
      ends.push(player.position);
    }
    expect(ends[0][2]).toBeLessThan(-12);
    for (const end of ends) expect(end).toEqual(ends[0]);
  });

  it('sprints faster and crouches slower', async () => {
    const { hold, player } = await makeGame();
    const speeds = [['crouch'], [], ['sprint']].map((extra) => {
      hold(['forward', ...(extra as 'sprint'[])], 1);
      return Math.round(-10 * player.velocity[2]) / 10;
    });
    expect(speeds).toEqual([1.5, 4.5, 7]);
  });

  it('stops at a block, jumps onto one, and not onto two', async () => {
    const { hold, player, world, clock } = await makeGame();
    world.fill([-2, 0, -2], [2, 0, -9], 'stone');
    world.fill([-2, 1, -6], [2, 2, -9], 'stone');
    hold(['forward'], 1);
    expect(player.position).toEqual([0.5, 0, -0.7]);
    hold(['forward', 'jump'], 4);
    clock.advance(1);
    expect(player.position).toEqual([0.5, 1, -4.7]);
  });

  it('jumps on a tap between two frames', async () => {
    const { tap, clock, player } = await makeGame();
    tap('jump');
    clock.advance(0.25);
    expect(player.position[1]).toBeGreaterThan(1);
  });

  it.each(['stone_stairs', 'stone_ramp'])('goes up and down %s without leaving the ground', async (name) => {
    const { hold, player, world } = await makeGame();
    for (let i = 0; i < 4; i++) world.setBlock(0, i, -2 - i, name);
    world.fill([0, 3, -6], [0, 3, -20], 'stone');
    for (const [action, y] of [
      ['forward', 4],
      ['back', 0],
    ] as const) {
      for (let step = 0; step < 150; step++) {
        hold([action], 1 / 60);
        expect(player.mode).toBe('standing');
      }
      expect(player.position[1]).toBe(y);
    }
  });

  it('holds to an edge only while crouching', async () => {
    const { hold, player, world } = await makeGame();
    world.setBlock(0, 4, 0, 'stone');
    player.position = [0.5, 5, 0.5];
    hold(['crouch', 'forward', 'right'], 3);
    expect(player.position[1]).toBe(5);
    expect(player.position[0]).toBeGreaterThan(1.2);
    hold(['forward'], 2);
    expect(player.position[1]).toBe(0);
  });

  it('sinks slowly, swims up, and climbs a bank above the water', async () => {
    const { hold, clock, player, world } = await makeGame();
    world.fill([-3, -1, -3], [3, -9, 3], 'water');
    world.fill([-3, 0, -4], [3, 0, -60], 'stone');
    player.position = [0.5, -3, 0.5];
    clock.advance(2);
    expect(player.mode).toBe('swimming');
    expect(player.position[1]).toBeCloseTo(-4.5, 0);
    hold(['jump', 'forward'], 5);
    clock.advance(1);
    expect([player.position[1], player.mode]).toEqual([1, 'standing']);
  });

  it('returns to the spawn after falling out of the world', async () => {
    const { clock, player, world } = await makeGame({ preset: 'empty' });
    world.setBlock(9, 0, 9, 'stone');
    player.spawn = [9.5, 1, 9.5];
    clock.advance(8);
    expect(player.position).toEqual([9.5, 1, 9.5]);
  });

  it('begins on the ground from an overlook, and above it from inside', async () => {
    for (const y of [900, -30]) {
      const { play, player } = await makeGame({ preset: 'flat' }, 'fly');
      player.position = [3.5, y, 3.5];
      play.setControls('walk');
      expect(player.position).toEqual([3.5, 0, 3.5]);
    }
  });
});

describe('flying', () => {
  it('hovers exactly where the camera is put', async () => {
    const { play, clock, scene } = await makeGame({ preset: 'flat' }, 'fly');
    scene.pose.position.set([0.1, 0.1, 7.3]);
    play.avatar.bringBodyToCamera();
    clock.advance(1.003);
    expect([...scene.pose.position]).toEqual([0.1, 0.1, 7.3]);
  });

  it('is stopped by the ground unless `collides` is off', async () => {
    const { hold, player, tap, play } = await makeGame();
    tap('fly');
    hold(['jump'], 1);
    expect([play.controls, player.position[1] > 10]).toEqual(['fly', true]);
    hold(['crouch', 'sprint'], 8);
    expect(player.position[1]).toBe(0);
    player.collides = false;
    hold(['crouch'], 1);
    expect(player.position[1]).toBeLessThan(-10);
  });
});

describe('an orbit', () => {
  it('keeps its distance and faces its centre', async () => {
    const { input, play, scene, player } = await makeGame({ preset: 'flat' }, 'fly');
    player.position = [10, 5 - 1.62, 30];
    play.host.centre.set([10, 5, 10]);
    play.setControls('orbit');
    input.look(90, 0);
    expect([...scene.pose.position].map(Math.round)).toEqual([-10, 5, 10]);
    expect(scene.pose.forward[0]).toBeCloseTo(1);
  });
});
