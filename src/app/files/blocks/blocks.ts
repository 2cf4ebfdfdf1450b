import { readAtlas, type Atlas } from '../../../formats/index.ts';
import type { BlockDefinition, World } from '../../../index.ts';
import { formatCount, messageOf } from '../../ui/dom.ts';
import { notify } from '../../ui/notices.ts';
import type { Page } from '../../page.ts';
import {
  checkBlockPack,
  isBlockPack,
  pairFiles,
  resolveBlockPack,
  type BlockPack,
  type PackTiles,
} from './block-pack.ts';
import { stemOf } from '../details.ts';
import { runJob, waitFor, type Job } from '../job.ts';
import { isJson, readJson, using } from '../json.ts';
import { askTileSize } from './sheet-card.ts';

const SIZE_ADVICE = 'add it together with a JSON file such as { "tileSize": 32 }';

async function readTiles(page: Page, picture: File, pack: BlockPack, job: Job): Promise<Atlas> {
  const tileSize = pack.tileSize ?? (await waitFor(askTileSize(page, picture, job.signal)));
  try {
    return await readAtlas(picture, picture.name, { ...job, tileSize, keepSize: true });
  } catch (error) {
    if ((error as Error).name === 'AbortError') throw error;
    const message = messageOf(error)
      .replace('Set the tileSize option', `If its tiles have another size, ${SIZE_ADVICE}`)
      .replace('set the tileSize option', SIZE_ADVICE);
    throw new Error(message, { cause: error });
  }
}

const count = (n: number, noun: string): string => `${formatCount(n)} ${noun}${n === 1 ? '' : 's'}`;

function addTo(world: World, blocks: BlockDefinition[], tiles: PackTiles): void {
  try {
    world.addBlocks(blocks, tiles);
  } catch (error) {
    throw new Error(messageOf(error).replace(/\bdefinitions\b/g, 'blocks'), { cause: error });
  }
}

/** Adds all of the files' blocks to the player's world, or none, and puts the first in the hotbar. */
export async function addBlockFiles(
  page: Page,
  jsons: ReadonlyMap<File, object>,
  pictures: File[],
  job: Job,
): Promise<void> {
  const { engine, card, session } = page;
  const packs = [];
  for (const [file, value] of jsons)
    packs.push({ name: file.name, pack: await using(file.name, () => checkBlockPack(value)) });
  const { world } = session;
  const names = [...packs, ...pictures].map(({ name }) => name).join(', ');
  const blocks: BlockDefinition[] = [];
  const tiles: PackTiles = {};
  for (const [json, picture] of pairFiles(packs, pictures)) {
    const pack = json?.pack ?? {};
    const atlas = picture ? await readTiles(page, picture, pack, job) : null;
    const taken = {
      blocks: [...world.blockNames, ...blocks.map(({ name }) => name)],
      tiles: { ...world.config.tiles, ...tiles },
    };
    const [moreBlocks, moreTiles] = await using((json ?? picture)!.name, () =>
      resolveBlockPack(pack, atlas, stemOf(picture?.name ?? ''), taken),
    );
    // The same picture may have been picked twice.
    blocks.push(...moreBlocks.filter((block) => json || !blocks.some(({ name }) => name === block.name)));
    Object.assign(tiles, moreTiles);
  }
  if (blocks.length + Object.keys(tiles).length === 0)
    throw new Error(`There is no block or tile in ${names}.`);
  card.hide();
  session.endPreview();
  await using(names, () => addTo(world, blocks, tiles));

  const { player } = engine;
  player.hotbar = player.hotbar.map((held, slot) => blocks[slot]?.name ?? held);
  notify(
    `Added ${count(blocks.length, 'block')} and ${count(Object.keys(tiles).length, 'tile')} to this world.`,
  );
}

/** Takes JSON files for definitions, and all others for pictures of tiles. */
export function addOwnBlocks(page: Page, files: File[]): Promise<boolean> {
  return runJob(`Reading ${files[0].name}`, async (job) => {
    const jsons = new Map<File, object>();
    for (const file of files) {
      if (!(await isJson(file))) continue;
      const value = await readJson(file);
      if (!isBlockPack(value) && ('preset' in value || 'seed' in value))
        throw new Error(`${file.name} describes a world. Use “Open a file…” for it.`);
      jsons.set(file, value);
    }
    await addBlockFiles(
      page,
      jsons,
      files.filter((file) => !jsons.has(file)),
      job,
    );
  });
}
