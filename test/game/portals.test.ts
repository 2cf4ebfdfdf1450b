import { describe, expect, it } from 'vitest';
import { captureGame, restoreGame } from '../../src/engine/saved-state.ts';
import { plainTile } from '../world/support.ts';
import { makeGame } from './game.ts';

/** A frame without corners, three blocks north of the player, around x = 0 to 1 and y = 0 to 2. */
async function framed() {
  const game = await makeGame({ preset: 'flat', seed: 5, blocks: [{ name: 'jade', color: '#20a060' }] });
  const { world, play, clock, input, scene } = game;
  for (const y of [-1, 3]) world.fill([0, y, -3], [1, y, -3], 'obsidian');
  for (const x of [-1, 2]) world.fill([x, 0, -3], [x, 2, -3], 'obsidian');
  /** Walks until a portal takes the player, and lets it. */
  const walkThrough = async (action: 'forward' | 'back') => {
    scene.pose.turnTo(scene.pose.yaw, 0);
    input.press(action);
    for (let step = 0; step < 120 && !play.travel.crossing; step++) clock.advance(1 / 60);
    input.release(action);
    await play.travel.crossing;
    clock.advance(0.5);
  };
  return { ...game, walkThrough, light: () => game.use('torch', [0.5, 0, -2.5]) };
}

describe('a portal', () => {
  it('lights only in a closed frame, and goes out when that is broken', async () => {
    const { world, light, use, tap } = await framed();
    world.setBlock(2, 1, -3, 'stone');
    light();
    expect(world.getBlock(0, 0, -3)).toBe('torch');
    tap('undo');
    world.setBlock(2, 1, -3, 'obsidian');
    light();
    expect(world.getBlock(1, 2, -3)).toBe('portal[axis=x]');
    use(null, [-0.5, 1.5, -2]);
    expect(world.getBlock(1, 2, -3)).toBe('air');
    tap('undo');
    expect(world.getBlock(1, 2, -3)).toBe('portal[axis=x]');
  });

  it('leads to caverns and back, and each world keeps its edits', async () => {
    const { world, scene, player, events, light, walkThrough } = await framed();
    const crossings: string[] = [];
    events.on('portal', ({ to }) => crossings.push(to.config.preset));
    light();
    await walkThrough('forward');
    const caverns = scene.world;
    const arrival = player.position;
    expect([caverns.config.seed, player.mode, caverns.canUndo]).toEqual([5, 'standing', false]);
    caverns.setBlock(0, 300, 0, 'jade');

    await walkThrough('back');
    expect(scene.world).toBe(world);
    expect(player.position).toEqual([1, 0, -1.5]);
    expect(world.getBlock(0, 300, 0)).toBe('air');
    await walkThrough('forward');
    expect(scene.world).toBe(caverns);
    expect(player.position).toEqual(arrival);
    expect(crossings).toEqual(['caverns', 'flat', 'caverns']);
  });

  it('brings along blocks and tiles that replace built-in ones, as far as the caverns allow', async () => {
    const { world, scene, light, walkThrough } = await framed();
    const bricks = { name: 'bricks', color: '#00ff00' };
    world.addBlocks([bricks, { name: 'lava', color: '#0000ff', layer: 'transparent' }], {
      planks: plainTile(9),
    });
    light();
    await walkThrough('forward');
    const { own, tiles } = scene.world.registry;
    expect(scene.world.config.preset).toBe('caverns');
    expect([own.get('bricks'), own.has('lava'), tiles.get('planks')]).toEqual([bricks, false, plainTile(9)]);
  });

  it('brings home the blocks that were added beyond it, on foot or by respawning', async () => {
    const { world, scene, player, light, walkThrough } = await framed();
    light();
    for (const [name, goHome] of [
      ['opal', () => walkThrough('back')],
      ['onyx', () => player.respawn()],
    ] as const) {
      await walkThrough('forward');
      scene.world.addBlocks([{ name, color: '#123456' }]);
      expect(world.blockNames).not.toContain(name);
      await goHome();
      expect([scene.world === world, world.blockNames.includes(name)]).toEqual([true, true]);
    }
  });

  it('makes a new way back if the old one is gone', async () => {
    const { world, scene, player, light, walkThrough } = await framed();
    light();
    await walkThrough('forward');
    world.fill([0, 0, -3], [1, 2, -3], 'bricks');
    await walkThrough('back');
    expect([scene.world === world, player.mode, world.getBlock(0, 0, -3)]).toEqual([
      true,
      'standing',
      'bricks',
    ]);
    await walkThrough('forward');
    expect(scene.world.config.preset).toBe('caverns');
  });

  it('still leads home after the game has been through JSON', async () => {
    const first = await framed();
    first.light();
    await first.walkThrough('forward');
    first.player.selected = 4;
    const { worlds, state } = captureGame(first.play);

    const second = await framed();
    restoreGame(second.play, { worlds, state: JSON.parse(JSON.stringify(state)) });
    expect(captureGame(second.play).state).toEqual(state);
    await second.walkThrough('back');
    expect(second.scene.world).toBe(first.world);
    expect(second.player.position).toEqual([1, 0, -1.5]);
  });

  it('outlasts a visit to an unrelated world', async () => {
    const { play, scene, world, player, light, walkThrough } = await framed();
    light();
    player.spawn = [7, 0, 7];
    await walkThrough('forward');
    const caverns = scene.world;
    play.host.showWorld((await makeGame()).world);
    expect(captureGame(play).state).toMatchObject({ spawn: null, portals: [] });
    play.host.showWorld(caverns);
    expect(captureGame(play).worlds.portal).toBe(caverns);
    player.respawn();
    expect([scene.world === world, player.position]).toEqual([true, [7, 0, 7]]);
  });

  it('takes defaults for the fields of a save that are wrong', async () => {
    const { play, player, world } = await makeGame();
    const state = { world: 'portal', position: 'here', hotbar: 3, portals: [[1]], brush: null, selected: 2 };
    restoreGame(play, { worlds: { home: world }, state });
    expect([player.position, player.selected]).toEqual([world.ground.spawn, 2]);
  });
});
