// What a visitor does. Each action makes sure that it took place, and most edit the world while it does.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Vec3 } from '../../src/index.ts';
import type { Visit } from './visit.ts';

export type Action = (visit: Visit) => Promise<void>;

/** In blocks: far beyond the planned land. */
const FARTHEST = 2_000_000;
/** Longer than a save waits before it writes. */
const HIDDEN_MS = 1500;
const NO_SIZE = ['width: 0; height: 0', 'width: 0', 'height: 0', 'display: none'];

function expect(isTrue: boolean, what: string): void {
  if (!isTrue) throw new Error(`Expected that ${what}.`);
}

async function fly({ tab, dice, report }: Visit): Promise<void> {
  const { keyboard } = tab.page;
  const [x, y, z] = (await tab.call('state')).position;
  await tab.call('aim', [x, y, z], [x + dice.between(-99, 99) + 0.5, y - 15, z + dice.between(-99, 99)]);
  await tab.call('setFlySpeed', dice.pick([20, 80, 300]));
  await keyboard.down('KeyW');
  await tab.call('frames', dice.between(4, 10));
  await keyboard.up('KeyW');
  const { position } = await tab.call('state');
  const blocks = Math.hypot(position[0] - x, position[1] - y, position[2] - z);
  expect(blocks > 0, 'W moves the player');
  report.count('blocks flown', blocks);
}

/** To a place where nobody has been, so that whatever is kept by place has to let go. */
async function teleport({ tab, dice }: Visit): Promise<void> {
  const reach = dice.pick([4000, 4000, FARTHEST]);
  const [x, z] = [dice.between(-reach, reach), dice.between(-reach, reach)];
  const y = (await tab.call('heightAt', x, z)) + dice.pick([-20, 3, 40, 40, 900]);
  await tab.call('aim', [x, y, z], [x + 50, y - 10, z]);
  await tab.call('setHour', dice.between(0, 24));
  await tab.call('frames', dice.between(1, 5));
}

async function editInSight(visit: Visit): Promise<void> {
  const { tab, dice, ledger } = visit;
  await visit.faceBoard(dice.pick(visit.sites));
  await tab.call('frames', dice.between(1, 4));
  await visit.edit();
  await tab.call('editAndUndo', ledger.repaint(visit.site, 2), true);
  await visit.checkPicture();
  // No board is ever stone, so this is a step to undo.
  const { board } = visit.site;
  await tab.call(
    'editAndUndo',
    [{ min: board, max: board, block: 'stone' }, ledger.invent(visit.site)],
    false,
  );
  await visit.edit();
  await visit.checkPicture();
}

async function resize(visit: Visit): Promise<void> {
  const { tab, dice, run } = visit;
  const [width, height] = [dice.between(1, run.width), dice.between(1, run.height)];
  await visit.resize(width, height);
  await tab.call('frames', 2);
  expect((await tab.call('state')).cssPixels === width * height, 'the canvas follows the window');
}

async function resizeToZero(visit: Visit): Promise<void> {
  const { tab, dice } = visit;
  await tab.call('styleCanvas', dice.pick(NO_SIZE));
  await tab.call('frames', 2);
  expect((await tab.call('state')).cssPixels === 0, 'the canvas has no size');
  await visit.edit();
  await tab.call('frames', 2);
  await tab.call('styleCanvas', '');
  await tab.page.focus('canvas');
  await tab.call('frames', 2);
}

async function hide(visit: Visit): Promise<void> {
  await visit.tab.setHidden(true);
  await visit.edit();
  await sleep(HIDDEN_MS);
  await visit.tab.setHidden(false);
  await visit.tab.call('frames', 2);
}

/** Mostly back to low at once, or a software adapter would get through too few rounds. */
async function changeQuality({ tab, dice, report }: Visit): Promise<void> {
  const quality = dice.pick(['medium', 'high', 'auto'] as const);
  await tab.call('configure', { quality });
  await tab.call('frames', 3);
  report.count(`changes to ${quality}`);
  if (dice.between(0, 3) > 0) await tab.call('configure', { quality: 'low' });
}

/** Runs `meanwhile` in the diorama, which is opened and left by its key. */
async function inDiorama({ tab, dice }: Visit, meanwhile: () => Promise<void>): Promise<void> {
  await tab.page.keyboard.press('KeyV');
  await tab.call('setSpan', dice.between(8, 16));
  await tab.until('engine.diorama.stats().bytes > 0');
  await meanwhile();
  await tab.page.keyboard.press('KeyV');
  expect((await tab.call('state')).view === 'perspective', 'V leaves the diorama');
}

function showDiorama(visit: Visit): Promise<void> {
  const { tab, dice, run } = visit;
  return inDiorama(visit, async () => {
    await tab.page.keyboard.press(dice.pick(['KeyQ', 'KeyR', 'KeyC'] as const));
    await tab.call('frames', 2);
    await visit.edit();
    if (dice.between(0, 1)) await dice.pick([resize, resizeToZero])(visit);
    await visit.resize(run.width, run.height);
    await tab.call('settle');
  });
}

async function loseDevice(visit: Visit): Promise<void> {
  const { tab, dice, report } = visit;
  const [isCrash, isInDiorama] = [dice.between(0, 2) === 0, dice.between(0, 3) === 0];
  const lose = async (): Promise<void> => {
    const { restored } = await tab.call('state');
    await visit.edit();
    report.isLosingGpu = true;
    await (isCrash ? tab.crashGpu() : tab.call('loseGpu'));
    await visit.edit();
    await tab.until(`probe.state().restored > ${restored}`);
    await tab.call('frames', 2);
    report.isLosingGpu = false;
  };
  await (isInDiorama ? inDiorama(visit, lose) : lose());
  if (isCrash) report.count('losses by a crash of the GPU process');
  if (isInDiorama) report.count('losses in the diorama');
}

async function reopen(visit: Visit): Promise<void> {
  await visit.edit();
  await visit.tab.call('reopen');
  await visit.checkWorld('save');
}

async function changeWeather({ tab, dice }: Visit): Promise<void> {
  await tab.call('configure', { effects: { weather: { seconds: 0 } } });
  await tab.call('setWeather', dice.pick(['rain', 'snow'] as const));
  await tab.call('settle');
  await tab.call('frames', 2);
  await tab.call('setWeather', 'clear');
}

/** High over the site's board, where the ledger keeps nothing. */
function aloft({ site }: Visit): Vec3 {
  const [x, y, z] = site.board;
  return [x, y + 150, z];
}

async function pour(visit: Visit): Promise<void> {
  const fluid = visit.dice.pick(['water', 'lava']);
  const reached = await visit.tab.call('pour', aloft(visit), fluid);
  expect(reached.startsWith(fluid), `${fluid} spreads, but there is ${reached}`);
}

async function meet(visit: Visit): Promise<void> {
  const count = visit.dice.between(1, 20);
  expect(await visit.tab.call('meet', aloft(visit), count), 'the characters are there');
}

async function visitGraph({ tab, dice }: Visit): Promise<void> {
  const quads = await tab.call(
    'visitGraph',
    dice.pick(['islands', 'canyons'] as const),
    dice.between(0, 1e6),
  );
  expect(quads > 0, 'the graph has land');
}

async function wearPack({ tab, dice }: Visit): Promise<void> {
  const color: Vec3 = [dice.between(0, 255), dice.between(0, 255), dice.between(0, 255)];
  const shown = await tab.call('wearPack', color, dice.pick([16, 32, 128]));
  expect(
    shown.every((byte, i) => Math.abs(byte - color[i]) < 8),
    `stone is ${color}, but it is ${shown}`,
  );
}

/** By what the report calls them. */
export const EVERYDAY: [string, Action][] = [
  ['flights', fly],
  ['flights', fly],
  ['teleports', teleport],
  ['teleports', teleport],
  ['edits in sight', editInSight],
  ['resizes', resize],
  ['resizes to zero', resizeToZero],
  ['hidden tabs', hide],
  ['changes of quality', changeQuality],
  ['dioramas', showDiorama],
  ['changes of weather', changeWeather],
  ['floods', pour],
  ['crowds', meet],
];

/** These leave the world, and would so hide what it has leaked, but keep the device. */
export const OUTINGS: [string, Action][] = [
  ['graphs', visitGraph],
  ['resource packs', wearPack],
  ['viewers', ({ tab, dice }) => tab.call('view', dice.between(0, 1e6))],
];

/** These start the GPU's state or the world afresh, and would so hide what either has leaked. */
export const UPHEAVALS: [string, Action][] = [
  ['device losses', loseDevice],
  ['reopened saves', reopen],
];
