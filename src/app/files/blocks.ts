import { readAtlas } from '../../formats/index.ts';
import { formatCount, messageOf } from '../dom.ts';
import { notify } from '../notices.ts';
import type { Page } from '../page.ts';
import { parseBlockPack, resolveBlockPack } from './block-pack.ts';
import { startOf, stemOf } from './details.ts';
import { runJob } from './job.ts';

const MAX_JSON_BYTES = 16e6;

export async function isJson(file: File): Promise<boolean> {
  return /^\s*(\{\s*["}]|\[\s*[{\]])/.test(await startOf(file));
}

/** Adds a picture's tiles and a JSON file's definitions to the player's world, and puts the first in the hotbar. */
export async function addOwnBlocks({ engine, card, session }: Page, files: File[]): Promise<void> {
  const kinds = await Promise.all(files.map(isJson));
  const json = files[kinds.indexOf(true)] as File | undefined;
  const picture = files[kinds.indexOf(false)] as File | undefined;
  const { name } = (json ?? picture)!;
  const named = async <T>(step: () => T | Promise<T>): Promise<T> => {
    try {
      return await step();
    } catch (error) {
      throw new Error(`Cannot use ${name}. ${messageOf(error)}`, { cause: error });
    }
  };

  await runJob(`Reading ${name}`, async (job) => {
    const pack = await named(async () => {
      if (json && json.size > MAX_JSON_BYTES)
        throw new Error(`It is larger than ${MAX_JSON_BYTES / 1e6} MB.`);
      return json ? parseBlockPack(await json.text()) : {};
    });
    const atlas = picture
      ? await readAtlas(picture, picture.name, { ...job, tileSize: pack.tileSize })
      : null;
    const [blocks, tiles] = await named(() => resolveBlockPack(pack, atlas, stemOf(picture?.name ?? '')));
    card.hide();
    session.endPreview();
    await named(() => engine.world.addBlocks(blocks, tiles));

    const { player } = engine;
    player.hotbar = player.hotbar.map((held, slot) => blocks[slot]?.name ?? held);
    notify(
      `Added ${formatCount(blocks.length)} blocks and ${formatCount(Object.keys(tiles).length)} tiles to this world.`,
    );
  });
}
