// Sponge schematics, versions 1 to 3.
import { isRecord, type Vec3 } from '../../../common/check.ts';
import type { PaletteEntry } from '../../../world/model.ts';
import { fail } from '../../errors.ts';
import { checkLimit, MAX_PALETTE } from '../../limits.ts';
import { isBuiltin } from '../../model/builtin.ts';
import { addBox, schematicSize, type Build } from './box.ts';
import { notInPalette, tooFewBlocks, varintIndices, type NextIndex } from '../nbt/indices.ts';
import { asBytes, asCompound, asInteger, asList, missing, type Compound } from '../nbt/tags.ts';
import { NO_BLOCK } from '../states/palette.ts';
import { parseState } from '../states/state.ts';

function exactEntry(json: unknown): PaletteEntry | undefined {
  const entry: unknown = typeof json === 'string' ? JSON.parse(json) : undefined;
  if (typeof entry === 'string') return isBuiltin(entry) ? entry : undefined;
  if (!isRecord(entry) || typeof entry.color !== 'string' || !/^#[0-9a-f]{6}$/.test(entry.color))
    return undefined;
  const [alpha, emission] = [Number(entry.alpha), Math.round(Number(entry.emission))];
  return {
    color: entry.color,
    ...(alpha > 0 && alpha < 1 && { alpha }),
    ...(emission >= 1 && emission <= 15 && { emission }),
  };
}

/**
 * Our exports say in their metadata which of our blocks each cell was, since several can share one Minecraft
 * block. That counts only where the cell still has the Minecraft block that was written for it.
 */
function withExactBlocks(
  root: Compound,
  indices: Map<number, number>,
  next: NextIndex,
  { palette }: Build,
): NextIndex | undefined {
  const ours = asCompound(asCompound(root.Metadata)?.Voxelith);
  const [list, data] = [asList(ours?.Palette), asBytes(ours?.Data)];
  if (!list || !data || String(asList(ours?.Size)?.map(asInteger)) !== String(schematicSize(root)))
    return undefined;
  checkLimit(list.length, MAX_PALETTE, 'kinds of block');
  const exact = list.map((tag) => {
    const { State, Entry } = asCompound(tag) ?? {};
    const [state, entry] = [parseState(String(State)), exactEntry(Entry)];
    const written = palette.indexOf(state);
    return {
      written,
      index: entry && written !== NO_BLOCK ? palette.indexOfEntry(state.name, entry) : written,
    };
  });
  const nextExact = varintIndices(data);
  return () => {
    const index = indices.get(next()) ?? notInPalette();
    const block = exact[nextExact()];
    return block?.written === index ? block.index : index;
  };
}

/** Version 2 has one for each column, and version 3 one for each cell, of which the top layer counts. */
function addBiomes(root: Compound, [width, height, length]: Vec3, { palette }: Build): void {
  const deep = asCompound(root.Biomes);
  const [given, data] = [
    asCompound(deep?.Palette ?? root.BiomePalette),
    asBytes(deep?.Data ?? root.BiomeData),
  ];
  const skipped = deep ? width * length * (height - 1) : 0;
  if (!given || !data || data.length < skipped + width * length) return;
  const names = new Map(
    Object.entries(given).map(([name, index]) => [asInteger(index), name.replace(/^minecraft:/, '')]),
  );
  const next = varintIndices(data);
  for (let cell = -skipped; cell < width * length; cell++) {
    const name = names.get(next());
    const x = cell % width;
    const z = Math.floor(cell / width);
    if (name && cell >= 0 && (x | z) % 4 === 0) palette.addBiome(x, z, name);
  }
}

export async function addSponge(root: Compound, build: Build): Promise<void> {
  const version = asInteger(root.Version) ?? 0;
  if (version > 3) fail(`It is a Sponge schematic of version ${version}, and versions 1 to 3 are supported.`);
  const size = schematicSize(root);
  const blocks = asCompound(root.Blocks);
  if (version === 3 && !blocks && !root.BlockData) return;
  const names = asCompound((blocks ?? root).Palette) ?? missing('Palette');
  const data = asBytes(blocks ? blocks.Data : root.BlockData) ?? missing(blocks ? 'Data' : 'BlockData');
  if (data.length < size[0] * size[1] * size[2]) tooFewBlocks();

  const indices = new Map<number, number>();
  for (const [text, index] of Object.entries(names)) {
    indices.set(asInteger(index) ?? missing('Palette'), build.palette.indexOf(parseState(text)));
  }
  if (build.palette.keepsStates) addBiomes(root, size, build);
  await addBox(build, [0, 0, 0], size, () => {
    const next = varintIndices(data);
    return withExactBlocks(root, indices, next, build) ?? (() => indices.get(next()) ?? notInPalette());
  });
}
