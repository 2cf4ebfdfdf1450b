// What blocks do to the player, and what the player's hands do to their states. The player looks north at first.
import { describe, expect, it } from 'vitest';
import { makeGame } from './game.ts';

const withGround = (definition: object) =>
  makeGame({
    preset: 'flat',
    blocks: [{ name: 'ground', color: '#ffffff', ...definition }],
    soil: [{ block: 'ground', thickness: 1 }],
  });

describe('a body', () => {
  it('slides farther where there is less friction', async () => {
    const slideOn = async (friction: number) => {
      const { hold, player } = await withGround({ friction });
      hold(['forward'], 3);
      const start = player.position[2];
      hold([], 3);
      return start - player.position[2];
    };
    const [ice, usual, tar] = [await slideOn(0.1), await slideOn(1), await slideOn(3)];
    expect(ice).toBeGreaterThan(8 * usual);
    expect(tar).toBeLessThan(usual / 2);
  });

  it('climbs a ladder, holds on while crouching, and slides down', async () => {
    const { hold, player, world } = await makeGame();
    world.fill([0, 0, -1], [0, 9, -1], 'stone');
    world.fill([0, 0, 0], [0, 9, 0], 'ladder[facing=south]');
    hold(['forward'], 2);
    const height = player.position[1];
    expect([player.mode, height > 4]).toEqual(['climbing', true]);
    hold(['crouch'], 1);
    expect(player.position[1]).toBeCloseTo(height, 1);
    hold([], 1);
    expect(height - player.position[1]).toBeCloseTo(2.4, 1);
  });

  it.each([
    [{}, false],
    [{ solid: false }, true],
    [{ shape: 'cross', solid: true }, false],
    [{ boxes: [[0, 0, 0, 16, 2, 16]] }, true],
  ])('and a block with %j: passes is %s', async (definition, passes) => {
    const { hold, player, world } = await makeGame();
    world.addBlocks([{ name: 'thing', color: '#ffffff', ...definition }]);
    world.setBlock(0, 0, -2, 'thing');
    hold(['forward'], 2);
    expect(player.position[2] < -2).toBe(passes);
  });

  it('cannot jump over boxes that are 24 high', async () => {
    const { hold, player, world } = await makeGame();
    world.addBlocks([{ name: 'hedge', color: '#208020', boxes: [[0, 0, 0, 16, 24, 16]] }]);
    world.setBlock(0, 0, -2, 'hedge');
    hold(['forward', 'jump'], 3);
    expect(player.position[2]).toBeGreaterThan(-1);
  });

  it.each([
    ['fern[waterlogged=true]', 'swimming'],
    ['water[level=1]', 'swimming'],
    ['water[level=6]', 'standing'],
  ])('in %s is %s', async (block, mode) => {
    const { hold, player, world } = await makeGame();
    world.setBlock(0, 0, 0, block);
    hold([], 0.2);
    expect(player.mode).toBe(mode);
  });
});

describe('the player', () => {
  it('places, opens, passes and breaks both halves of a door', async () => {
    const { use, hold, player, world, events } = await makeGame();
    const halves = () => [0, 1].map((y) => world.getBlock(0, y, -2));
    const actions: string[] = [];
    events.on('edit', ({ action }) => actions.push(action));
    use('planks_door', [0.5, 0, -1.5]);
    expect(halves()).toEqual(['planks_door[facing=north]', 'planks_door[facing=north,half=upper]']);
    hold(['forward'], 1);
    expect(player.position[2]).toBeGreaterThan(-1);
    use('stone', [0.5, 1.5, -1.5]);
    expect(halves()).toEqual([
      'planks_door[facing=north,open=true]',
      'planks_door[facing=north,half=upper,open=true]',
    ]);
    hold(['forward'], 1);
    expect(player.position[2]).toBeLessThan(-3);
    use(null, [0.05, 0.5, -1.5]);
    expect(halves()).toEqual(['air', 'air']);
    expect(actions).toEqual(['place', 'use', 'break']);
  });

  it('places no door without room for its top', async () => {
    const { use, world } = await makeGame();
    world.setBlock(0, 1, -3, 'stone');
    use('planks_door', [0.5, 0, -2.1]);
    expect([0, 1].map((y) => world.getBlock(0, y, -3))).toEqual(['air', 'stone']);
  });

  it('opens a block of the game that has the state `open`, unless crouching', async () => {
    const { use, input, clock, world } = await makeGame();
    world.addBlocks([{ name: 'box', tiles: 'planks', states: { open: [false, true] } }]);
    world.setBlock(0, 0, -3, 'box');
    use('stone', [0.5, 0.5, -2]);
    expect([world.getBlock(0, 0, -3), world.getBlock(0, 0, -2)]).toEqual(['box[open=true]', 'air']);
    input.press('crouch');
    clock.advance(0.5);
    use('stone', [0.5, 0.5, -2]);
    expect([world.getBlock(0, 0, -3), world.getBlock(0, 0, -2)]).toEqual(['box[open=true]', 'stone']);
  });

  it('makes a corner of stairs that meet, and undoes it in one step', async () => {
    const { use, tap, world } = await makeGame();
    world.setBlock(-1, 0, -3, 'stone_stairs[facing=east]');
    use('stone_stairs', [0.5, 0, -2.5]);
    expect(world.getBlock(-1, 0, -3)).toBe('stone_stairs[facing=east,shape=outer_left]');
    tap('undo');
    expect([world.getBlock(-1, 0, -3), world.getBlock(0, 0, -3)]).toEqual([
      'stone_stairs[facing=east]',
      'air',
    ]);
  });

  it('keeps the water around what is placed in it, and after it is broken', async () => {
    const { use, world } = await makeGame();
    world.setBlock(2, 0, 0, 'water');
    use('planks_slab', [2.5, 0, 0.5]);
    expect(world.getBlock(2, 0, 0)).toBe('planks_slab[waterlogged=true]');
    use(null, [2.5, 0.5, 0.5]);
    expect(world.getBlock(2, 0, 0)).toBe('water');
  });
});
