import type { Atlas } from '../../../formats/index.ts';
import type { BlockDefinition, TileImage } from '../../../index.ts';
import { stemOf } from '../details.ts';

/** A user's JSON file. The engine checks the definitions themselves. */
export interface BlockPack {
  blocks?: BlockDefinition[];
  /** Names of the picture's tiles, row by row. `null` skips one. */
  tiles?: (string | null)[];
  tileSize?: number;
}

/** Those of 16 × 16 are bare texels. */
export type PackTiles = Record<string, Uint8Array | (TileImage & { data: Uint8Array })>;

const KEYS = ['blocks', 'tiles', 'tileSize'];

/** Any other JSON object is taken for a world config, which can have blocks and tiles too. */
export function isBlockPack(value: object): boolean {
  if (Array.isArray(value) || 'tileSize' in value || Array.isArray((value as BlockPack).tiles)) return true;
  return Object.keys(value).every((key) => key === 'blocks');
}

/** Takes `{ blocks, tiles, tileSize }`, or the list of blocks alone. */
export function checkBlockPack(value: object): BlockPack {
  const pack = (Array.isArray(value) ? { blocks: value } : value) as BlockPack;
  const unknown = Object.keys(pack).find((key) => !KEYS.includes(key));
  if (unknown !== undefined)
    throw new Error(`It has the key "${unknown.slice(0, 40)}". Allowed: ${KEYS.join(', ')}.`);
  const { blocks = [], tiles = [] } = pack;
  if (!Array.isArray(blocks)) throw new Error('"blocks" must be a list.');
  if (!Array.isArray(tiles) || tiles.some((name) => name !== null && typeof name !== 'string'))
    throw new Error('"tiles" must be a list of names.');
  return pack;
}

/**
 * Gives each JSON file the picture of its name, or else the only one that is left. Pictures that stand alone come
 * first, so that definitions can name their tiles.
 */
export function pairFiles<Json extends { name: string; pack: BlockPack }, Picture extends { name: string }>(
  jsons: Json[],
  pictures: Picture[],
): [Json | undefined, Picture | undefined][] {
  const left = new Set(pictures);
  const take = (picture: Picture | undefined): Picture | undefined =>
    left.delete(picture!) ? picture : undefined;
  const pairs = jsons.map((json): [Json, Picture | undefined] => [
    json,
    take([...left].find(({ name }) => stemOf(name) === stemOf(json.name))),
  ]);
  const unpaired = pairs.filter(([, picture]) => !picture);
  const naming = unpaired.filter(([{ pack }]) => pack.tiles?.length);
  const wanting = naming.length > 0 ? naming : unpaired;
  if (wanting.length === 1 && left.size === 1) wanting[0][1] = take([...left][0]);
  else if (naming.length > 0 && left.size > 0) {
    const { name } = naming[0][0];
    throw new Error(`It is not clear which picture goes with ${name}. Name that one ${stemOf(name)}.png.`);
  }
  // A file that only gives the size of tiles gives it for every picture.
  const sizing = unpaired.find(
    ([{ pack }, picture]) => !picture && Object.keys(pack).join() === 'tileSize',
  )?.[0];
  return [...Array.from(left, (picture): [Json | undefined, Picture] => [sizing, picture]), ...pairs];
}

/** The blocks and tiles that a world has already. */
export interface Taken {
  blocks: readonly string[];
  tiles: Readonly<PackTiles>;
}

const slugOf = (stem: string): string =>
  stem
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '_')
    .slice(0, 40);

function isSame(tile: PackTiles[string], picture: Uint8Array): boolean {
  const texels = tile instanceof Uint8Array ? tile : tile.data;
  return texels.length === picture.length && texels.every((byte, at) => byte === picture[at]);
}

/** Names that repaint nothing: each is free, or is that of the same tile, as when a file is added again. */
function freeNames(stem: string, pictures: readonly Uint8Array[], { blocks, tiles }: Taken): string[] {
  const slug = slugOf(stem.normalize('NFKD').replace(/\p{M}/gu, '')).replace(/^_|_$/g, '') || 'block';
  const isFree = (name: string, i: number): boolean =>
    Object.hasOwn(tiles, name) ? isSame(tiles[name], pictures[i]) : !blocks.includes(name);
  for (let copy = 1; ; copy++) {
    const names = pictures.map((_, i) => (copy === 1 ? `${slug}_${i}` : `${slug}_${copy}_${i}`));
    if (names.every(isFree)) return names;
  }
}

function layerOf(tile: Uint8Array): BlockDefinition['layer'] {
  const alphas = tile.filter((_, i) => i % 4 === 3);
  if (alphas.some((alpha) => alpha > 0 && alpha < 255)) return 'transparent';
  return alphas.includes(0) ? 'cutout' : 'opaque';
}

/**
 * The arguments of `addBlocks`. Tiles with no names are called `stem_0`, `stem_1` and so on. With no
 * definitions, each tile that is not blank becomes a cube of the same name, and names that nobody has chosen make
 * way for those that are `taken`.
 */
export function resolveBlockPack(
  pack: BlockPack,
  atlas: Atlas | null,
  stem: string,
  taken: Taken = { blocks: [], tiles: {} },
): [BlockDefinition[], PackTiles] {
  const pictures = atlas?.tiles ?? [];
  const names =
    pack.tiles ??
    (pack.blocks ? pictures.map((_, i) => `${slugOf(stem)}_${i}`) : freeNames(stem, pictures, taken));
  if (names.length > pictures.length) {
    const found = atlas
      ? `the picture has ${pictures.length}`
      : 'no picture came with it: open both together';
    throw new Error(`It names ${names.length} tiles, but ${found}.`);
  }
  const tiles = names.flatMap((name, i) => (name === null ? [] : [[name, pictures[i]] as const]));
  const drawn = tiles.filter(([, tile]) => tile.some((byte, i) => i % 4 === 3 && byte > 0));
  const blocks = pack.blocks ?? drawn.map(([name, tile]) => ({ name, tiles: name, layer: layerOf(tile) }));
  const size = atlas?.size ?? 16;
  const sized = (data: Uint8Array): PackTiles[string] =>
    size === 16 ? data : { width: size, height: size, data };
  return [
    blocks,
    Object.fromEntries((pack.tiles ? tiles : drawn).map(([name, data]) => [name, sized(data)])),
  ];
}
