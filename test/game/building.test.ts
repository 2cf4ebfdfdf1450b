import { describe, expect, it } from 'vitest';
import type { EditEvent, Vec3 } from '../../src/index.ts';
import { makeGame } from './game.ts';

describe('building', () => {
  it('breaks, places, undoes and redoes', async () => {
    const { use, tap, world } = await makeGame();
    const cells = () => [world.getBlock(0, -1, -2), world.getBlock(2, 0, 0)];
    use(null, [0.5, 0, -1.5]);
    use('bricks', [2.5, 0, 0.5]);
    expect(cells()).toEqual(['air', 'bricks']);
    tap('undo');
    tap('undo');
    expect(cells()).toEqual(['grass', 'air']);
    tap('redo');
    expect(cells()).toEqual(['air', 'air']);
  });

  const FLOOR: Vec3 = [2.5, 0, 0.5];
  it.each<[string, Vec3, string]>([
    ['stone_stairs', FLOOR, 'stone_stairs[facing=east]'],
    ['stone_stairs', [3, 0.8, 0.5], 'stone_stairs[facing=east,half=top]'],
    ['stone_stairs[facing=west]', FLOOR, 'stone_stairs[facing=west]'],
    ['stone_slab', [3, 0.2, 0.5], 'stone_slab'],
    ['stone_slab', [3, 0.8, 0.5], 'stone_slab[half=top]'],
    ['torch', FLOOR, 'torch'],
    ['torch', [3, 0.5, 0.5], 'torch[facing=west]'],
    ['oak_log', FLOOR, 'oak_log'],
    ['oak_log', [3, 0.5, 0.5], 'oak_log[axis=x]'],
    ['planks_panel', FLOOR, 'planks_panel[facing=west]'],
    ['#ff8800', FLOOR, '#ff8800'],
  ])('places %s aimed at %j as %s', async (held, at, placed) => {
    const { use, world } = await makeGame();
    world.setBlock(3, 0, 0, 'stone');
    use(held, at);
    expect(world.getBlock(2, 0, 0)).toBe(placed);
  });

  it('joins two slabs, replaces a plant, and takes a plant with its ground', async () => {
    const { use, world } = await makeGame();
    use('planks_slab', [2.5, 0, 0.5]);
    use('planks_slab', [2.5, 0.5, 0.5]);
    world.setBlock(-2, 0, 0, 'fern');
    use('stone', [-1.5, 0.5, 0.5]);
    world.setBlock(0, 0, -2, 'fern');
    use(null, [0.5, 0, -1.05]);
    expect([world.getBlock(2, 0, 0), world.getBlock(-2, 0, 0), world.getBlock(0, 0, -2)]).toEqual([
      'planks',
      'stone',
      'air',
    ]);
  });

  it('puts nothing solid in the player, and nothing beyond reach', async () => {
    const { use, world } = await makeGame();
    use('stone', [0.5, 0, 0.5]);
    use('stone', [20.5, 0, 0.5]);
    expect(world.canUndo).toBe(false);
    use('torch', [0.5, 0, 0.5]);
    expect(world.getBlock(0, 0, 0)).toBe('torch');
  });

  it('lets a listener veto an edit', async () => {
    const { use, world, events } = await makeGame();
    const seen: EditEvent[] = [];
    events.on('edit', (event) => seen.push(event) && event.preventDefault());
    use(null, [2.5, 0, 0.5]);
    expect(seen).toMatchObject([{ action: 'break', block: 'air', previous: 'grass', position: [2, -1, 0] }]);
    expect(world.getBlock(2, -1, 0)).toBe('grass');
    use('stone', [2.5, 0, 0.5]);
    expect(seen[1]).toMatchObject({ action: 'place', block: 'stone', previous: 'air', position: [2, 0, 0] });
  });

  it('fills a brush in one step, and lifts the player out of it', async () => {
    const { use, tap, world, player } = await makeGame();
    player.brush = { shape: 'sphere', radius: 4 };
    use('bricks', [1.5, 0, 0.5]);
    expect([world.getBlock(5, 0, 0), world.getBlock(6, 0, 0), world.getBlock(5, 4, 4)]).toEqual([
      'bricks',
      'air',
      'air',
    ]);
    expect(player.position[1]).toBe(5);
    tap('undo');
    expect([world.canUndo, world.getBlock(1, -4, 0) === 'bricks']).toEqual([false, false]);
    player.brush = { shape: 'box', radius: 1 };
    use(null, [0.5, 0, 0.5]);
    expect([world.getBlock(1, -2, 1), world.getBlock(2, -1, 0)]).toEqual(['air', 'grass']);
  });

  it('repeats while the action is held', async () => {
    const { scene, hold, input, clock, world } = await makeGame({ preset: 'flat' }, 'fly');
    scene.pose.lookAt(0.5, -9, 0.5);
    hold(['break'], 0.25);
    expect(world.surfaceAt(0, 0)).toBe(-2);
    input.press('break');
    for (let frame = 0; frame < 60; frame++) clock.advance(1 / 60);
    expect(world.surfaceAt(0, 0)).toBe(-6);
  });

  it('picks a block by its bare name, or selects its slot', async () => {
    const { scene, tap, world, player } = await makeGame();
    world.setBlock(2, 0, 0, 'bricks_stairs[facing=east]');
    scene.pose.lookAt(2.2, 0.3, 0.5);
    tap('slot4');
    tap('pick');
    tap('previousSlot');
    tap('pick');
    expect([player.selected, player.hotbar[3]]).toEqual([3, 'bricks_stairs']);
  });

  it('refuses wrong values by name, and keeps the old ones', async () => {
    const { player, input } = await makeGame();
    const { hotbar } = player;
    expect(() => (player.hotbar = ['dirt', 'stoen'])).toThrow(/player\.hotbar\[1\].*"stone"/);
    expect(player.hotbar).toBe(hotbar);
    expect(() => (player.selected = 9)).toThrow(/player\.selected.*0 to 8/);
    expect(() => (player.brush = { shape: 'box', radius: 33 })).toThrow(/radius.*0 to 32/);
    expect(() => (player.position = [0, NaN, 0])).toThrow(/player\.position\[1\]/);
    expect(() => input.press('jmup' as never)).toThrow(/Did you mean "jump"/);
    expect(() => input.bind({ jump: ['w'] })).toThrow(/bindings\.jump\[0\].*"KeyW"/);
  });
});

it('outlines nothing, and does not fail, with the eyes beyond the edge of the world', async () => {
  const { play, player } = await makeGame({ preset: 'empty' }, 'fly');
  player.position = [0, 2 ** 26, 0];
  play.beforeDrawing();
  expect([player.target, play.host.outline[0]]).toEqual([null, NaN]);
});
