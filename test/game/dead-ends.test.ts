import { describe, expect, it } from 'vitest';
import { makeGame } from './game.ts';

describe('in an empty world', () => {
  it('the fall ends at the spawn, until there is ground or flight', async () => {
    const { clock, player, world, tap, hold } = await makeGame({ preset: 'empty' });
    player.spawn = [0.5, 5, 0.5];
    clock.advance(20);
    expect([player.position, player.mode]).toEqual([[0.5, 5, 0.5], 'waiting']);
    tap('fly');
    hold(['jump'], 1);
    expect(player.position[1]).toBeGreaterThan(10);
    tap('fly');
    clock.advance(20);
    world.setBlock(0, 0, 0, 'stone');
    clock.advance(2);
    expect([player.position, player.mode]).toEqual([[0.5, 1, 0.5], 'standing']);
  });

  it('a spawn under a roof, or on the edge of a block, is ground enough', async () => {
    const { clock, player, world } = await makeGame({ preset: 'empty' });
    world.setBlock(9, 0, 9, 'stone');
    world.setBlock(10, 5, 10, 'stone');
    player.spawn = [10, 1, 10];
    clock.advance(8);
    expect([player.position, player.mode]).toEqual([[10, 1, 10], 'standing']);
  });

  it('the first block goes in the air, and the next only on it', async () => {
    const { use, tap, world } = await makeGame({ preset: 'empty' }, 'fly');
    const blocks = () => [world.getBlock(0, 1, -4), world.getBlock(0, 1, -3), world.getBlock(4, 1, 0)];
    use('bricks', [0.5, 1.62, -9]);
    use('bricks', [9, 1.62, 0.5]);
    use('sand', [0.5, 1.62, -9]);
    expect(blocks()).toEqual(['bricks', 'sand', 'air']);
    use(null, [0.5, 1.62, -9]);
    tap('break');
    use('bricks', [9, 1.62, 0.5]);
    expect(blocks()).toEqual(['air', 'air', 'bricks']);
  });

  it('nothing goes in the air with no reach, over ground, or where a source brings the blocks', async () => {
    const empty = () => makeGame({ preset: 'empty' }, 'fly');
    const games = [await empty(), await empty(), await makeGame({ preset: 'flat' }, 'fly')];
    games[0].player.reach = 0;
    games[1].world.source = { read: () => 'air' };
    for (const { use } of games) use('bricks', [0.5, 1.62, -9]);
    expect(games.map(({ world }) => world.canUndo)).toEqual([false, false, false]);
  });
});

describe('water', () => {
  it('that was placed is picked and broken, and built through', async () => {
    const { use, tap, world, player } = await makeGame();
    use('water', [2.5, 0, 0.5]);
    player.hotbar = ['stone'];
    tap('pick');
    expect([player.hotbar[0], player.target?.block]).toEqual(['water', 'grass']);
    tap('break');
    expect([world.getBlock(2, 0, 0), world.getBlock(2, -1, 0)]).toEqual(['air', 'grass']);
  });

  it('is dug through from within, and where it is the sea', async () => {
    const pool = await makeGame();
    pool.world.fill([-4, 0, -4], [4, 3, 4], 'water');
    const sea = await makeGame({ preset: 'flat', sea: { level: 1, block: 'water' } }, 'fly');
    for (const { use, world } of [pool, sea]) {
      use(null, [2.5, 0, 0.5]);
      expect([0, -1].map((y) => world.getBlock(2, y, 0))).toEqual(['water', 'air']);
    }
  });
});
