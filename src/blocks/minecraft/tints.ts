// The colours that the game lays over grey textures: by biome, by state, or fixed.
import type { Tint } from '../definition.ts';
import { channelsOf, type Material } from '../art/material.ts';
import type { State } from '../shapes/shapes.ts';
import type { Tile } from '../art/tiles.ts';
import { expand } from './families.ts';

const COLORMAPS = ['grass', 'foliage', 'dry_foliage'] as const;
type Kind = (typeof COLORMAPS)[number] | 'water';
export type BiomeTints = Record<Kind, Tint>;

/** Temperature and downfall, the biomes that have them, and any colours of their own. Our terrain's biomes are among them. */
const BIOMES: [number, number, string, Partial<Record<Kind, string>>?][] = [
  [0.8, 0.4, '{,sunflower_}plains beach deep_dark dripstone_caves'],
  [0.7, 0.8, '{,flower_}forest wooded_hills'],
  [0.7, 0.8, 'dark_forest{,_hills}', { grass: '#507a32' }],
  [
    0.7,
    0.8,
    'pale_garden',
    { grass: '#778272', foliage: '#878d76', dry_foliage: '#a0a69c', water: '#76889d' },
  ],
  [0.6, 0.6, '{,old_growth_,tall_}birch_forest'],
  [
    0.8,
    0.9,
    'swamp{,_hills}',
    { grass: '#6a7039', foliage: '#6a7039', dry_foliage: '#7b5334', water: '#617b64' },
  ],
  [
    0.8,
    0.9,
    'mangrove_swamp',
    { grass: '#6a7039', foliage: '#8db127', dry_foliage: '#7b5334', water: '#3a7a6a' },
  ],
  [0.95, 0.9, '{,bamboo_}jungle'],
  [0.95, 0.8, 'sparse_jungle jungle_edge'],
  [0.9, 1, 'mushroom_fields'],
  [
    2,
    0,
    'desert {,windswept_}savanna savanna_plateau nether_wastes {crimson,warped}_forest soul_sand_valley basalt_deltas',
  ],
  [2, 0, '{,eroded_,wooded_}badlands', { grass: '#90814d', foliage: '#9e814d' }],
  [0.25, 0.8, '{,old_growth_spruce_}taiga'],
  [0.3, 0.8, 'old_growth_pine_taiga giant_tree_taiga'],
  [0.2, 0.3, 'windswept_{hills,gravelly_hills,forest} stony_shore mountains alpine'],
  [0.5, 0.8, 'meadow', { water: '#0e4ecf' }],
  [0.5, 0.8, 'cherry_grove', { grass: '#b6db61', foliage: '#b6db61', water: '#5db7ef' }],
  [1, 0.3, 'stony_peaks'],
  [0, 0.5, 'snowy_{plains,tundra,slopes} ice_spikes grove {frozen,jagged}_peaks snow tundra'],
  [0, 0.4, 'snowy_{taiga,beach}', { water: '#3d57d6' }],
  [0, 0.5, 'frozen_{ocean,river} deep_frozen_ocean', { water: '#3938c9' }],
  [
    0.5,
    0.5,
    '{,deep_}ocean river lush_caves the_{end,void} small_end_islands end_{midlands,highlands,barrens}',
  ],
  [0.5, 0.5, '{,deep_}cold_ocean', { water: '#3d57d6' }],
  [0.5, 0.5, '{,deep_}lukewarm_ocean', { water: '#45adf2' }],
  [0.5, 0.5, '{,deep_}warm_ocean', { water: '#43d5ee' }],
];
const WATER = '#3f76e4';

/** With no colormap: the colours of a hot and wet climate, a hot and dry one, and a cold one. */
const CORNERS = {
  grass: ['#4fc23a', '#bdb45a', '#82b398'],
  foliage: ['#2ab512', '#aca430', '#62a07c'],
  dry_foliage: ['#a35f46', '#a38046', '#8f7a5a'],
};

function hexOf(channels: ArrayLike<number>): string {
  return `#${[0, 1, 2].map((i) => Math.round(channels[i]).toString(16).padStart(2, '0')).join('')}`;
}

function climateColor(
  kind: (typeof COLORMAPS)[number],
  temperature: number,
  downfall: number,
  map?: Tile,
): string {
  const heat = Math.min(temperature, 1);
  const wet = heat * downfall;
  if (!map) {
    const [hotWet, hotDry, cold] = CORNERS[kind].map(channelsOf);
    return hexOf(cold.map((part, i) => part * (1 - heat) + hotWet[i] * wet + hotDry[i] * (heat - wet)));
  }
  const at =
    4 * (Math.floor((1 - heat) * (map.width - 1)) + map.width * Math.floor((1 - wet) * (map.height - 1)));
  return hexOf(map.data.subarray(at, at + 3));
}

/** `colormapOf` gives a pack's picture of climates, if there is one. A biome that is not known is like the plains. */
export function biomeTints(colormapOf: (name: string) => Tile | undefined): BiomeTints {
  const entries = ([...COLORMAPS, 'water'] as const).map((kind) => {
    const map = kind === 'water' ? undefined : colormapOf(kind);
    const biomes = Object.fromEntries(
      BIOMES.flatMap(([temperature, downfall, names, own]) => {
        const color =
          own?.[kind] ?? (kind === 'water' ? WATER : climateColor(kind, temperature, downfall, map));
        return expand(names).map((name) => [name, color]);
      }),
    );
    return [kind, { colors: [biomes.plains], biomes }];
  });
  return Object.fromEntries(entries) as BiomeTints;
}

/** What the faces with a `tintindex` take, in a block of the catalogue. */
export function tintOf(name: string, state: State, tints: BiomeTints): Pick<Material, 'color' | 'tint'> {
  if (
    /^(grass_block|(short|tall)_grass|(large_|potted_)?fern|sugar_cane|bush|pink_petals|wildflowers)$/.test(
      name,
    )
  )
    return { tint: tints.grass };
  if (/^((oak|jungle|acacia|dark_oak|mangrove)_leaves|vine)$/.test(name)) return { tint: tints.foliage };
  if (/^(water(_cauldron)?|bubble_column)$/.test(name)) return { tint: tints.water };
  if (name === 'leaf_litter') return { tint: tints.dry_foliage };
  if (name === 'redstone_wire') {
    const power = Number(state.power) / 15;
    return {
      color: hexOf(
        [power * 0.6 + (power > 0 ? 0.4 : 0.3), Math.max(power * power * 0.7 - 0.5, 0), 0].map(
          (part) => 255 * part,
        ),
      ),
    };
  }
  if (/(pumpkin|melon)_stem$/.test(name)) {
    const age = Number(state.age ?? 7);
    return { color: hexOf([32 * age, 255 - 8 * age, 4 * age]) };
  }
  const color = { spruce_leaves: '#619961', birch_leaves: '#80a755', lily_pad: '#208030' }[name];
  return color ? { color } : {};
}
