import { checkChoice, checkNumber } from '../../../common/check.ts';
import { growTree, type Tree } from '../map/tree-rules.ts';
import { stampTree } from '../map/tree-stamps.ts';
import type { Biome, TreeRules } from '../config/life.ts';
import type { TerrainConfig } from '../config/config.ts';
import * as L from './layout.ts';
import { temperateBiomes } from '../config/preset-life.ts';
import { Random } from '../../random.ts';
import { terrainSeed, type TerrainTable } from './table.ts';
import { sixteenthsShift, type TableWriter } from './writer.ts';

const ANY = 0x40000000;
const TEMPERATE_BIOME_NAMES = temperateBiomes(1, 2, true).map(({ name }) => name);

interface Species {
  /** Where its record starts. */
  at: number;
  biomes: Record<string, number>;
}

/** The trees that a species' stamps are made from. */
export function growVariants(table: TerrainTable, name: string, rules: TreeRules): Tree[] {
  const random = new Random(
    [...name].reduce((seed, letter) => Math.imul(seed, 31) ^ letter.charCodeAt(0), terrainSeed(table, 421)),
  );
  return Array.from({ length: L.TREE_VARIANTS }, () => growTree(rules, random));
}

export function writeSpecies(writer: TableWriter, name: string, rules: TreeRules): Species {
  const stamps = growVariants(writer.table, name, rules).map(stampTree);
  const heights = stamps.map(({ height }) => 16 * height);
  const words = new Int32Array(L.SPECIES_STAMPS);
  words[L.SPECIES_WOOD] = writer.voxel(rules.wood, `trees.${name}.wood`);
  words[L.SPECIES_LEAVES] = writer.voxel(rules.leaves, `trees.${name}.leaves`);
  words[L.SPECIES_FAR_LEAVES] = writer.solidVoxel(rules.leaves, `trees.${name}.leaves`);
  words[L.SPECIES_HEIGHT] = heights.reduce((sum, height) => sum + height) / heights.length;
  words[L.SPECIES_TOP] = Math.max(...heights);
  writer.table[L.T_CANOPY] = Math.max(writer.table[L.T_CANOPY], words[L.SPECIES_TOP]);
  const at = writer.append(words);
  for (const stamp of stamps) writer.append(stamp.words);
  return { at, biomes: rules.biomes };
}

/** Running sums of chances, in 65,536ths. */
function runningChances(what: string, chances: number[]): number[] {
  let sum = 0;
  const sums = chances.map((chance) => (sum += chance));
  checkNumber(`The total chance of ${what}`, Math.round(sum * 1e6) / 1e6, 0, 1);
  return sums.map((total) => Math.round(total * 65536));
}

function biomeWords(
  writer: TableWriter,
  biome: Biome,
  at: string,
  species: Species[],
  heightScale: number,
): Int32Array {
  const { name, height, slope, heat, moisture, plants = [] } = biome;
  const words = new Int32Array(L.BIOME_WORDS);
  const scaled = (range: [number, number] | undefined, scale: number): number[] =>
    range?.map((end) => Math.round(end * scale)) ?? [-ANY, ANY];
  // Noise can pass ±1 by a little, and a range that ends there means to take it.
  const noise = (range?: [number, number]): number[] =>
    scaled(range, 8192).map((end) => (Math.abs(end) === 8192 ? Math.sign(end) * ANY : end));
  words.set(
    [...scaled(height, 16 * heightScale), ...scaled(slope, 16), ...noise(heat), ...noise(moisture)],
    L.BIOME_RANGES,
  );
  const soil = writer.expand(biome.soil, `${at}soil`);
  words[L.BIOME_SOIL_DEPTH] = soil.length;
  words.set(soil, L.BIOME_SOIL);

  words[L.BIOME_PLANT_COUNT] = plants.length;
  runningChances(
    `world.${at}plants`,
    plants.map(({ chance }) => chance),
  ).forEach((chance, i) => {
    const plant = L.BIOME_PLANTS + i * L.PLANT_WORDS;
    words[plant + L.PLANT_VOXEL] = writer.voxel(plants[i].block, `${at}plants[${i}].block`);
    words[plant + L.PLANT_CHANCE] = chance;
    words[plant + L.PLANT_PATCHY] = plants[i].patchy ? 1 : 0;
  });
  const growing = at === '' ? [] : species.filter(({ biomes }) => Object.hasOwn(biomes, name));
  words[L.BIOME_TREE_COUNT] = growing.length;
  runningChances(
    `world.trees in the biome "${name}"`,
    growing.map(({ biomes }) => biomes[name]),
  ).forEach((chance, i) => {
    const stand = L.BIOME_TREES + i * L.STAND_WORDS;
    words[stand + L.STAND_SPECIES] = growing[i].at;
    words[stand + L.STAND_CHANCE] = chance;
  });
  return words;
}

export function writeBiomes(writer: TableWriter, { biomes, trees, soil, climate, sea }: TerrainConfig): void {
  const names = biomes.map(({ name }) => name);
  const species: Species[] = [];
  // Sorted, so that the order of an object's keys cannot change a world.
  for (const name of Object.keys(trees).sort()) {
    const rules = trees[name];
    if (!rules) continue;
    const homes = Object.keys(rules.biomes);
    // The presets' biomes may have been replaced, and then the trees that name them just do not grow.
    const known = [...new Set([...names, ...TEMPERATE_BIOME_NAMES])];
    for (const home of homes) checkChoice(`biome in world.trees.${name}.biomes`, home, known);
    if (homes.some((home) => names.includes(home))) species.push(writeSpecies(writer, name, rules));
  }
  const records = biomes.map((biome, i) =>
    biomeWords(writer, biome, `biomes[${i}].`, species, climate.heightScale),
  );
  records.push(biomeWords(writer, { name: '', soil }, '', species, 1));
  writer.link(
    L.T_BIOMES,
    records.flatMap((words) => [...words]),
  );
  writer.table[L.T_BIOME_COUNT] = records.length;
  writer.table[L.T_BIOME_BASE] = 16 * (sea?.level ?? 0);
  writer.table[L.T_CLIMATE_SHIFT] = sixteenthsShift(climate.wavelength);
}
