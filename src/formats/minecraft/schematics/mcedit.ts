// MCEdit's .schematic, with the numeric ids of Minecraft up to 1.12.
import { fail, quote } from '../../errors.ts';
import { addBox, schematicSize, type Build } from './box.ts';
import { tooFewBlocks } from '../nbt/indices.ts';
import { legacyCells, nibbleAt } from '../states/legacy-cells.ts';
import { asBytes, asCompound, asInteger, missing, type Compound } from '../nbt/tags.ts';
import { parseState } from '../states/state.ts';

/**
 * WorldEdit and MCEdit pack `AddBlocks` in opposite orders, and a file does not say which it has. The wrong order
 * joins high bits to a neighbour's low bits, which makes more distinct ids, and ids out of air.
 */
function highBitsFlip(ids: Uint8Array, high: Uint8Array): number {
  const [worldEdit, mcEdit] = [0, 1].map((flip) => {
    const seen = new Uint8Array(4096);
    for (let cell = 0; cell < ids.length; cell++) seen[ids[cell] | (nibbleAt(high, cell, flip) << 8)] = 1;
    return seen.reduce((score, isSeen, id) => score + (id > 0 ? isSeen * (id & 255 ? 1 : 2) : 0), 0);
  });
  return mcEdit < worldEdit ? 1 : 0;
}

/** Schematica and MCEdit list the name of each id. The game's own ids are the same everywhere, and tell more. */
function modNamesOf({ SchematicaMapping: idsByName, BlockIDs: namesById }: Compound): Map<number, string> {
  const pairs = [
    ...Object.entries(asCompound(namesById) ?? {}).map(([id, name]) => [Number(id), String(name)] as const),
    ...Object.entries(asCompound(idsByName) ?? {}).map(([name, id]) => [asInteger(id) ?? 0, name] as const),
  ];
  const named = pairs.map(([id, name]) => [id, parseState(name).name] as const);
  return new Map(named.filter(([id, name]) => id > 0 && (id > 255 || name.includes(':'))));
}

export async function addLegacy(root: Compound, build: Build): Promise<void> {
  if (typeof root.Materials === 'string' && root.Materials !== 'Alpha')
    fail(`It is a schematic with ${quote(root.Materials)} blocks, and only Java Edition's are supported.`);
  const size = schematicSize(root);
  const [ids, data, high] = [
    asBytes(root.Blocks) ?? missing('Blocks'),
    asBytes(root.Data),
    asBytes(root.AddBlocks),
  ];
  if (ids.length < size[0] * size[1] * size[2]) tooFewBlocks();
  const flip = high ? highBitsFlip(ids, high) : 0;
  const names = modNamesOf(root);
  await addBox(build, [0, 0, 0], size, () =>
    legacyCells(
      { ids, high, flip, names, dataAt: (cell) => (data ? data[cell] & 15 : 0) },
      [size[0], size[2]],
      build.palette,
    ),
  );
}
