// The biome at the top of each square of 4 × 4 columns, in any of the layouts that Minecraft has used.
import { expand } from '../../../blocks/minecraft/families.ts';
import { bitsFor, longsFor, packedIndices } from '../../minecraft/nbt/indices.ts';
import { asBytes, asCompound, asInteger, asList, type Compound } from '../../minecraft/nbt/tags.ts';
import { asRaw } from './skim.ts';

/** By their numbers up to 1.17, under today's names. Those from 128 on are variants of the one 128 below. */
const NUMBERED = expand(`
  ocean plains desert windswept_hills forest taiga swamp river nether_wastes the_end frozen_{ocean,river} snowy_{plains,plains}
  mushroom_{fields,fields} beach desert forest taiga windswept_hills {jungle,jungle} sparse_jungle deep_ocean stony_shore
  snowy_beach birch_{forest,forest} dark_forest snowy_{taiga,taiga} old_growth_pine_{taiga,taiga} windswept_forest
  savanna{,_plateau} {,wooded_,}badlands small_end_islands end_{midlands,highlands,barrens} {,deep_}{warm,lukewarm,cold}_ocean
  deep_frozen_ocean`);
const VARIANTS = new Map([
  [168, 'bamboo_jungle'],
  [169, 'bamboo_jungle'],
  [174, 'dripstone_caves'],
  [175, 'lush_caves'],
]);

const SQUARES = 16;
const SECTION_CELLS = 64;

function nameOfNumber(id: number): string {
  return VARIANTS.get(id) ?? NUMBERED[id & 127] ?? 'plains';
}

function sectionBiomes({ palette, data }: Compound): string[] | undefined {
  const names = asList(palette)?.map((name) => String(name).replace(/^minecraft:/, ''));
  if (!names || names.length < 2) return names?.length ? Array<string>(SQUARES).fill(names[0]) : undefined;
  const [longs, bits] = [asBytes(data), bitsFor(names.length, 1)];
  if (longs?.length !== 8 * longsFor(SECTION_CELLS, bits, true)) return undefined;
  const next = packedIndices(longs, bits, true);
  return Array.from({ length: SECTION_CELLS }, () => names[next()] ?? names[0]).slice(-SQUARES);
}

/** Sixteen names with x running fastest, or none. */
export function biomesOf(level: Compound): string[] | undefined {
  const list = asRaw(level.Biomes)?.read();
  const numbers = list instanceof Int32Array ? list : asBytes(list);
  // Up to 1.14 there is one for each column.
  const indexOf = (i: number): number =>
    numbers!.length === 256 ? 34 + 4 * (i & 3) + 64 * (i >> 2) : numbers!.length - SQUARES + i;
  if (numbers && numbers.length >= 256)
    return Array.from({ length: SQUARES }, (_, i) => nameOfNumber(numbers[indexOf(i)]));
  const sections = (asList(level.sections) ?? [])
    .map((tag) => asCompound(tag) ?? {})
    .filter(({ biomes }) => biomes);
  const [highest] = sections.sort((a, b) => (asInteger(b.Y) ?? 0) - (asInteger(a.Y) ?? 0));
  return highest && sectionBiomes(asCompound(asRaw(highest.biomes)?.read()) ?? {});
}
