// Minecraft's blocks on the page: the visitor's jars and resource packs, and the worlds that show them.
import type { BlockNames } from '../../../formats/index.ts';
import { createWorld, type Engine, type World } from '../../../index.ts';
import { el, iconButton, messageOf } from '../../ui/dom.ts';
import { dismissNotice, notify, report, showNotice } from '../../ui/notices.ts';
import { preferences } from '../../preferences.ts';
import { Warnings } from '../details.ts';
import type { Job } from '../job.ts';
import { readStoredPacks, storePacks } from './pack-store.ts';

let stack: Promise<File[]> | undefined;

/** From the bottom up: later ones win. */
export function currentPacks(): Promise<File[]> {
  return (stack ??= readStoredPacks());
}

export function namesForFiles(): BlockNames {
  return preferences.builtinBlocks ? 'builtin' : 'minecraft';
}

async function apply(world: World, packs: File[], job?: Job): Promise<readonly string[]> {
  const { useMinecraftBlocks } = await import('../../../minecraft/index.ts');
  return (await useMinecraftBlocks(world, { ...job, packs })).warnings;
}

/** Teaches a world Minecraft's blocks, with the visitor's packs. */
export async function useBlocks(world: World, job?: Job): Promise<void> {
  await apply(world, await currentPacks(), job);
}

/** A save keeps that its world has Minecraft's blocks, and never the packs. */
export function dressWorld({ world }: Engine): void {
  if (world.config.blockSet) useBlocks(world).catch(report);
}

function announce(text: string, warnings: readonly string[]): void {
  const dismiss = iconButton('×', 'Dismiss', () => dismissNotice('packs'), 'plain');
  const body = el('div', { className: 'stack' }, el('span', {}, text), new Warnings(warnings).element);
  if (warnings.length === 0) notify(text, { key: 'packs' });
  else showNotice('packs', el('div', { className: 'notice', role: 'status' }, body, dismiss));
}

/** Makes them the stack, if they can be read. Returns their warnings. */
export async function setPacks(engine: Engine, packs: File[], job: Job): Promise<readonly string[]> {
  const { world } = engine;
  const warnings = await apply(
    world.config.blockSet ? world : await createWorld({ preset: 'empty' }),
    packs,
    job,
  );
  stack = Promise.resolve(packs);
  await storePacks(packs).catch((error) =>
    notify(`The packs hold for this visit only: they cannot be kept on this device. ${messageOf(error)}`, {
      problem: true,
    }),
  );
  return warnings;
}

/** A pack replaces one of its name. Jars go below the packs, which are made to lie over them. */
export async function addPacks(engine: Engine, files: File[], job: Job): Promise<void> {
  const copies = await Promise.all(
    files.map(async (file) => new File([await file.arrayBuffer()], file.name)),
  );
  const all = [
    ...(await currentPacks()).filter(({ name }) => !files.some((file) => file.name === name)),
    ...copies,
  ];
  const isJar = ({ name }: File): number => Number(/\.jar$/i.test(name));
  const warnings = await setPacks(
    engine,
    all.toSorted((a, b) => isJar(b) - isJar(a)),
    job,
  );
  const names = files.map(({ name }) => name).join(', ');
  const where = engine.world.config.blockSet ? '' : ' Minecraft files that you open are shown with it.';
  announce(`Using the resource pack${files.length > 1 ? 's' : ''} ${names}.${where}`, warnings);
}
