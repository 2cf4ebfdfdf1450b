import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { CHEAP, started, until, usePage } from '../support/page.ts';

const { address, newVisitor } = usePage();

/** One way of playing. Each method sends the input events that the device would. */
interface Hands {
  begin(): Promise<void>;
  turnRight(): Promise<void>;
  /** Holds forward until the expression is true. */
  walkUntil(expression: string): Promise<void>;
  jump(): Promise<void>;
  dig(): Promise<void>;
  place(): Promise<void>;
  /** Takes a block from the picker into that slot. */
  take(slot: number, block: string): Promise<void>;
}

function keyboardAndMouse(page: Page): Hands {
  const { keyboard, mouse } = page;
  const click = async (button: 'left' | 'right') => {
    await until(page, 'engine.input.locked');
    await Promise.all([mouse.down({ button }), mouse.up({ button })]);
  };
  return {
    async begin() {
      await page.getByRole('button', { name: 'Walk', exact: true }).click();
      await until(page, 'engine.input.locked');
    },
    turnRight: () => mouse.move(300, 330, { steps: 8 }),
    async walkUntil(expression) {
      await keyboard.down('KeyW');
      await until(page, expression);
      await keyboard.up('KeyW');
    },
    jump: () => keyboard.press('Space'),
    dig: () => click('left'),
    place: () => click('right'),
    async take(slot, block) {
      await keyboard.press(`Digit${slot}`);
      await until(page, `engine.player.selected === ${slot - 1}`);
      await keyboard.press('KeyE');
      await keyboard.press('Shift+Tab');
      await keyboard.type(block);
      await keyboard.press('Enter');
    },
  };
}

async function fingers(page: Page): Promise<Hands> {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: { x: number; y: number }[]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const tap = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).tap();
  return {
    begin: () => tap('Walk'),
    async turnRight() {
      await touch('touchStart', { x: 100, y: 150 });
      for (const x of [130, 160, 190]) await touch('touchMove', { x, y: 150 });
      await touch('touchEnd');
    },
    async walkUntil(expression) {
      const { x, y, width } = (await page.getByLabel('Move', { exact: true }).boundingBox())!;
      await touch('touchStart', { x: x + width / 2, y: y + width / 2 });
      await touch('touchMove', { x: x + width / 2, y: y + 10 });
      await until(page, expression);
      await touch('touchEnd');
    },
    jump: () => tap('Jump'),
    dig: () => tap('Break'),
    place: () => tap('Place'),
    async take(slot, block) {
      await tap(RegExp(`^Slot ${slot}:`));
      await tap('All blocks');
      await tap(RegExp(`^${block}$`, 'i'));
    },
  };
}

const AT_REST = `engine.player.mode === 'standing' && Math.hypot(...engine.player.velocity) === 0`;

const STATE = `({
  save: engine.saves.name,
  preset: engine.world.config.preset,
  controls: engine.controls,
  position: engine.player.position.map((at) => at.toFixed(2)),
  direction: engine.camera.direction.map((part) => Math.round(part * 100) + 0),
  hotbar: engine.player.hotbar,
  selected: engine.player.selected,
  blocks: [[2, 0, -2], [-2, 0, -2], [0, 0, -4]].map((at) => engine.world.getBlock(...at)),
})`;

async function play(page: Page, hands: Hands): Promise<void> {
  const aim = async (point: number[], block: number[]) => {
    await page.evaluate(`engine.camera.lookAt([${point}])`);
    await until(page, `String(engine.player.target?.position) === '${block}'`);
  };
  await page.goto(address(`${CHEAP}&preset=flat&pos=0.5,30,4.5&at=0.5,30,-50`));
  await started(page);
  await hands.begin();
  await until(page, `${AT_REST} && engine.player.position[1] === 0`);

  // A wall stops the walk and a lane leads to the portal, however long a frame takes.
  await page.evaluate(`engine.world.group(() => {
    engine.world.fill([0, -1, -5], [0, 2, -5], 'stone');
    engine.world.fill([-1, -1, -4], [1, 2, -4], 'obsidian');
    engine.world.fill([0, 0, -4], [0, 1, -4], 'air');
    engine.world.fill([0, 0, -1], [0, 1, -1], 'planks');
    engine.world.setBlock(2, 0, -2, 'stone');
  }, { undoable: false })`);
  await hands.walkUntil('engine.player.position[2] < 0.5');
  await until(page, AT_REST);

  await page.evaluate(
    `window.highest = 0; engine.on('tick', () => (highest = Math.max(highest, engine.player.position[1])))`,
  );
  await hands.jump();
  await until(page, `highest > 1 && ${AT_REST}`);

  await hands.turnRight();
  await until(page, 'engine.camera.direction[0] > 0.02');

  await page.evaluate(`engine.world.fill([0, 0, -1], [0, 1, -1], 'air')`);
  await aim([2.5, 0.5, -1.5], [2, 0, -2]);
  await hands.dig();
  await until(page, `engine.world.getBlock(2, 0, -2) === 'air'`);

  await hands.take(3, 'clay');
  await aim([-1.5, 0, -1.5], [-2, -1, -2]);
  await hands.place();
  await until(page, `engine.world.getBlock(-2, 0, -2) === 'clay'`);

  await hands.take(2, 'torch');
  await aim([0.5, 0, -3.5], [0, -1, -4]);
  await hands.place();
  await until(page, `engine.world.getBlock(0, 0, -4).startsWith('portal')`);

  await page.evaluate(
    `engine.camera.lookAt([0.5, 1.6, -50]); engine.on('portal', ({ position }) => (window.gate = position))`,
  );
  await hands.walkUntil(`engine.world.config.preset === 'caverns'`);
  await hands.walkUntil(
    'Math.hypot(engine.player.position[0] - gate[0], engine.player.position[2] - gate[2]) > 1',
  );
  await until(page, AT_REST);
  await page.evaluate('engine.camera.lookAt([gate[0], engine.camera.position[1], gate[2]])');
  await hands.walkUntil(`engine.world.config.preset === 'flat'`);
  await until(page, AT_REST);

  const left = await page.evaluate(STATE);
  expect(left).toMatchObject({
    save: 'From a link',
    controls: 'walk',
    selected: 1,
    blocks: ['air', 'clay', 'portal[axis=x]'],
  });
  await page.evaluate('engine.world.flush()');
  await page.reload();
  await started(page);
  expect(await page.evaluate(STATE)).toEqual(left);
}

test('by keyboard and mouse: walk, jump, build, cross a portal and back, and find it all after a reload', async () => {
  const page = await newVisitor();
  await play(page, keyboardAndMouse(page));
});

test('by touch, on a phone held upright: the same', async () => {
  const page = await newVisitor({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true });
  await play(page, await fingers(page));
});
