import { identify, type FileKind } from '../../formats/index.ts';
import { notify } from '../ui/notices.ts';
import type { Page } from '../page.ts';
import { isBlockPack } from './blocks/block-pack.ts';
import { addBlockFiles, addOwnBlocks } from './blocks/blocks.ts';
import { isGltf, showCharacter } from './character.ts';
import { openConfig } from './config.ts';
import { startOf } from './details.ts';
import { showHeightmap } from './heightmap.ts';
import { runJob, type Job } from './job.ts';
import { isJson, readJson } from './json.ts';
import { showModel } from './model.ts';
import { addPacks } from './blocks/packs.ts';
import { showWorldFile } from './worlds/world-file.ts';

const MAX_NAMED = 12;

export const OPENERS = { model: showModel, world: showWorldFile, heightmap: showHeightmap };

async function isSave(file: File): Promise<boolean> {
  return (await startOf(file)).startsWith('VOXELITH') || /\.voxelith$/i.test(file.name);
}

async function isPicture(file: File): Promise<boolean> {
  return (await startOf(file)).startsWith('PNG', 1);
}

async function select(files: File[], isOfKind: (file: File) => Promise<boolean>): Promise<File[]> {
  const kinds = await Promise.all(files.map(isOfKind));
  return files.filter((_, i) => kinds[i]);
}

/** A folder with a world in it, or several regions. */
function isWorldFolder(files: File[]): boolean {
  const paths = files.map((file) => file.webkitRelativePath || file.name);
  const regions = paths.filter((path) => /(^|\/)r\.-?\d+\.-?\d+\.mc[ar]$/i.test(path));
  return regions.length > 1 || paths.some((path) => /\/(level\.dat|r\.[-\d.]+mc[ar])$/i.test(path));
}

/**
 * Resolves to those that it has opened: definitions with their pictures, or else all saves and configs, or else all resource
 * packs and the first of the rest.
 */
async function openSome(page: Page, files: File[], job: Job): Promise<File[]> {
  if (isWorldFolder(files)) return showWorldFile(page, files, job).then(() => files);
  const [gltf] = await select(files, isGltf);
  if (gltf) return showCharacter(page, gltf, files, job).then(() => files);
  const jsons = new Map<File, object>();
  for (const file of await select(files, isJson)) jsons.set(file, await readJson(file));
  const packs = new Map([...jsons].filter(([, value]) => isBlockPack(value)));
  if (packs.size > 0) {
    const pictures = await select(files, isPicture);
    await addBlockFiles(page, packs, pictures, job);
    return [...packs.keys(), ...pictures];
  }
  const saves = await select(files, isSave);
  for (const file of saves) await page.session.import(file);
  for (const [file, config] of jsons) await openConfig(page, file, config);
  if (saves.length + jsons.size > 0) return [...saves, ...jsons.keys()];

  const kindOf = (file: File): Promise<FileKind> => identify(file, file.name, { signal: job.signal });
  const isZip = async (file: File): Promise<boolean> => (await startOf(file)).startsWith('PK');
  const resources = await select(
    files,
    async (file) => (await isZip(file)) && (await kindOf(file).catch(() => null)) === 'pack',
  );
  if (resources.length > 0) await addPacks(page.engine, resources, job);
  const file = files.find((other) => !resources.includes(other));
  if (!file) return resources;
  await OPENERS[(await kindOf(file)) as keyof typeof OPENERS](page, file, job);
  return [...resources, file];
}

/** Opens whatever the visitor has dropped or picked. Until a file has been read, nothing on the page changes. */
export function openFiles(page: Page, files: File[]): Promise<boolean> {
  return runJob(`Reading ${(files[0].webkitRelativePath || files[0].name).split('/')[0]}`, async (job) => {
    const opened = await openSome(page, files, job);
    const left = files.filter((file) => !opened.includes(file)).map(({ name }) => name);
    if (left.length === 0) return;
    const arePictures = (await select(files, isPicture)).length === files.length;
    notify(
      `One file opens at a time. Not opened: ${left.slice(0, MAX_NAMED).join(', ')}${left.length > MAX_NAMED ? ' and more' : ''}.`,
      {
        action: arePictures
          ? { label: 'Use all as textures', run: () => addOwnBlocks(page, files) }
          : undefined,
      },
    );
  });
}
