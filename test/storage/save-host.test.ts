import { expect, test } from 'vitest';
import { saveHostOf } from '../../src/engine/save-host.ts';
import { makeGame } from '../game/game.ts';
import { modelOf } from '../world/support.ts';

test('a camera that circles a preview is not saved as the player', async () => {
  const { play, player, world } = await makeGame();
  const host = saveHostOf({ play, hour: 9 });
  const { state } = host.capture();
  world.preview(modelOf(['stone'], [[0, 0, 0, 0]]), [4, 0, 4]);
  play.setControls('orbit');
  player.position = [20, 30, 20];
  expect(host.capture().state).toEqual(state);
  world.preview(null);
  expect(host.capture().state).toMatchObject({ position: [20, 30, 20], controls: null });
});

test('a block that the world lacks costs a saved hotbar one slot, and no more', async () => {
  const { play, player, world } = await makeGame();
  const hotbar = ['gone', 'sand', null, '#ff8800'];
  saveHostOf({ play, hour: 9 }).restore({ worlds: { home: world }, state: { hotbar } });
  expect(player.hotbar.slice(0, 4)).toEqual(['stone_bricks', 'sand', null, '#ff8800']);
});
