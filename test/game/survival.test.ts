import { expect, it, vi } from 'vitest';
import { makeGame } from './game.ts';

it('one switch turns off flying, brushes, undo, picking and portals', async () => {
  const { play, player, world, scene, tap, use, hold } = await makeGame({ preset: 'flat' }, 'fly');
  player.brush = { shape: 'box', radius: 2 };
  player.creative = false;
  use('bricks', [0.5, 0, -2.5]);
  for (const action of ['fly', 'brush', 'brushLarger', 'undo'] as const) tap(action);
  expect([play.controls, player.brush.radius, world.getBlock(0, 0, -3), world.getBlock(1, 0, -3)]).toEqual([
    'walk',
    0,
    'bricks',
    'air',
  ]);
  scene.pose.lookAt(2.5, 0, 0.5);
  tap('pick');
  expect(player.hotbar).not.toContain('grass');

  world.fill([3, -1, -1], [3, 3, 2], 'obsidian');
  world.fill([3, 0, 0], [3, 2, 1], 'air');
  use('torch', [3.5, 0, 0.5]);
  expect(world.getBlock(3, 0, 0)).toBe('torch');
  world.fill([3, 0, 0], [3, 2, 1], 'portal[axis=z]');
  hold(['forward'], 1.5);
  expect([play.travel.crossing, player.position[0] > 5]).toEqual([null, true]);
});

it('speeds, size, gravity and jump can be set, and a landing tells its speed', async () => {
  const { player, world, scene, events, clock, hold, tap } = await makeGame();
  const speeds: number[] = [];
  events.on('land', ({ speed }) => speeds.push(speed));
  Object.assign(player, {
    walkSpeed: 2,
    sprintSpeed: 12,
    height: 0.9,
    width: 0.3,
    gravity: 10,
    jumpSpeed: 10,
  });
  world.fill([-3, 1, -9], [3, 1, -1], 'stone');
  hold(['forward'], 1);
  expect([player.velocity[2], scene.pose.position[1]]).toEqual([expect.closeTo(-2), expect.closeTo(0.81)]);
  hold(['forward', 'sprint'], 1);
  expect([player.velocity[2], speeds]).toEqual([expect.closeTo(-12), []]);
  tap('jump');
  clock.advance(1);
  expect(player.position[1]).toBeCloseTo(4.92, 1);
  clock.advance(2);
  expect(speeds).toEqual([expect.closeTo(10, 0)]);
  expect(() => (player.gravity = -1)).toThrow('player.gravity');
});

it('breaking takes the time of its block, shows cracks, and starts again on letting go', async () => {
  const { player, input, world, scene, clock, hold, cracks } = await makeGame();
  world.fill([0, 1, -2], [0, 1, -2], 'stone');
  world.setBlock(0, 1, -3, 'bedrock');
  player.breakSeconds = (block) => (block === 'stone' ? 1 : Infinity);
  hold(['break'], 0.9);
  clock.advance(0.1);
  expect([player.breaking, cracks.size]).toEqual([null, 0]);
  input.press('break');
  clock.advance(0.5);
  expect([player.breaking, [...cracks]]).toEqual([
    { block: 'stone', position: [0, 1, -2], progress: expect.closeTo(0.5) },
    [['0,1,-2', expect.closeTo(0.5)]],
  ]);
  clock.advance(0.5);
  expect(world.getBlock(0, 1, -2)).toBe('air');
  clock.advance(9);
  expect([world.getBlock(0, 1, -3), cracks.size]).toEqual(['bedrock', 0]);
  player.breakSeconds = 0.1;
  scene.pose.lookAt(0.5, 0, -0.5);
  clock.advance(0.1);
  expect(world.getBlock(0, -1, -1)).toBe('air');
});

it('`use` comes before placing, and once if it is vetoed; actions of your own have keys', async () => {
  const { input, world, scene, events, clock, use } = await makeGame();
  const heard: unknown[] = [];
  events.on(
    'use',
    (event) =>
      heard.push([event.target?.block, event.held]) &&
      event.target?.block === 'bricks' &&
      event.preventDefault(),
  );
  use('bricks', [0.5, 0, -2.5]);
  scene.pose.lookAt(0.5, 0.5, -2);
  input.press('place');
  for (let i = 0; i < 9; i++) clock.advance(0.25);
  expect([heard, world.getBlock(0, 0, -2)]).toEqual([
    [
      ['grass', 'bricks'],
      ['bricks', 'bricks'],
    ],
    'air',
  ]);

  events.on('action', (event) => heard.push(event));
  input.addAction('slotMachine', ['KeyR']);
  input.setCode('KeyR', true);
  expect([heard.at(-1), input.isHeld('slotMachine')]).toEqual([
    { action: 'slotMachine', pressed: true },
    true,
  ]);
  expect(() => input.addAction('jump')).toThrow('must be new');
  expect(() => input.bind({ slotMachin: [] })).toThrow('Did you mean "slotMachine"');
});

it('a third-person camera stops short of walls but not of plants, and the player still aims from the eyes', async () => {
  const { player, world, scene, clock } = await makeGame();
  const behind = (seconds: number) => (clock.advance(seconds), scene.pose.position[2] - 0.5);
  player.cameraDistance = 6;
  world.setBlock(0, 1, 2, 'tall_grass');
  world.setBlock(0, 1, -7, 'bricks');
  expect([behind(0), player.target?.distance, player.position]).toEqual([6, 6.5, [0.5, 0, 0.5]]);
  world.setBlock(0, 1, 4, 'glass');
  expect(behind(0)).toBeCloseTo(3.35);
  world.undo();
  expect([behind(0.1), behind(1)]).toEqual([expect.closeTo(4.15), 6]);
  player.cameraDistance = 0;
  expect(behind(0)).toBe(0);
});

it('a camera over the shoulder aims along the middle of the picture, and keeps clear of a wall at its side', async () => {
  const { player, world, scene, clock } = await makeGame();
  const aside = () => (clock.advance(0), scene.pose.position[0] - 0.5);
  world.fill([-2, 1, -5], [2, 1, -5], 'bricks');
  player.cameraShoulder = 1;
  expect([aside(), player.target?.position]).toEqual([0, [0, 1, -5]]);
  player.cameraDistance = 4;
  expect([aside(), player.target?.position, player.position]).toEqual([1, [1, 1, -5], [0.5, 0, 0.5]]);
  world.setBlock(1, 1, 0, 'stone');
  expect(aside()).toBeCloseTo(0.175);
  player.cameraShoulder = -2;
  expect([aside(), player.target?.position]).toEqual([-2, [-2, 1, -5]]);
  player.cameraDistance = 0;
  expect(aside()).toBe(0);
});

it('the player pushes a body, and is pushed by it', async () => {
  const { player, world, hold } = await makeGame();
  const crate = world.createBody({ position: [0.5, 0, -1], width: 1, height: 1, pushes: true });
  player.pushes = true;
  hold(['forward'], 1);
  expect([crate.position[2] < -1.5, player.position[2] - crate.position[2]]).toEqual([
    true,
    expect.closeTo(0.8, 1),
  ]);
});

it('steps that do not fit the time of a frame are dropped, and not owed', async () => {
  const { clock, events } = await makeGame();
  let [ticks, now] = [0, 0];
  const clockOfMachine = vi.spyOn(performance, 'now').mockImplementation(() => now);
  events.on('tick', () => (ticks++, (now += 5)));
  clock.advance(0.25, 12);
  clock.advance(1 / 60, 12);
  clockOfMachine.mockRestore();
  expect(ticks).toBe(4);
});
