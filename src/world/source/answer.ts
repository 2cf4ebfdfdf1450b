// Checks a source, and turns its answers into cells.
import { AIR } from '../../blocks/registry.ts';
import { checkInteger, checkNumber, checkRecord, checkVec3, isRecord, refuse } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';
import type { ChunkKey } from '../../voxel/chunk.ts';
import { boxOfChunk, checkBox, type Box } from '../box.ts';
import { cellIndex, Cells, CHUNK_CELLS } from '../edits/cells.ts';
import { checkModel } from '../edits/stamp.ts';
import type { ChunkSource } from './types.ts';

/** A chunk of this level is as wide as the farthest view. */
export const TOP_LEVEL = 11;

const scratch = new Uint16Array(CHUNK_CELLS);

export interface SourceSettings {
  bounds: Box;
  maxLevel: number;
  reachChunks: number;
  timeoutMs: number;
  patienceMs: number;
}

/** The block id of each entry. `name` is the palette's, for errors. */
export type PaletteResolver = (name: string, palette: readonly unknown[]) => number[];

/** Other keys are left alone, since a source may be an object with state of its own. */
export function checkSource(source: ChunkSource): SourceSettings {
  if (!isRecord(source) || typeof source.read !== 'function')
    refuse('world.source', 'null or an object with a read function', source);
  const { bounds, maxLevel = 0, reachChunks = 8, timeoutMs = 15000, patienceMs = 1000, file } = source;
  if (file !== undefined && !(file instanceof Blob)) refuse('source.file', 'a Blob', file);
  if (bounds !== undefined) checkRecord('source.bounds', bounds, ['min', 'max']);
  const far = MAX_COORDINATE;
  const { min, max } = bounds ?? { min: [-far, -far, -far], max: [far, far, far] };
  return {
    bounds: checkBox(min, max, ['source.bounds.min', 'source.bounds.max']),
    maxLevel: checkInteger('source.maxLevel', maxLevel, 0, TOP_LEVEL),
    reachChunks: checkInteger('source.reachChunks', reachChunks, 0, 32),
    timeoutMs: checkNumber('source.timeoutMs', timeoutMs, 1, 3600000),
    patienceMs: checkNumber('source.patienceMs', patienceMs, 1, 3600000),
  };
}

function cellsOfIndices(blocks: ArrayLike<number>, ids: readonly number[]): Cells {
  if (blocks?.length !== CHUNK_CELLS) refuse('blocks.length', String(CHUNK_CELLS), blocks?.length);
  for (let cell = 0; cell < CHUNK_CELLS; cell++)
    scratch[cell] = ids[checkIndex(blocks[cell], ids.length, cell)];
  return Cells.of(scratch);
}

function checkIndex(index: number, count: number, cell: number): number {
  if (index >>> 0 === index && index < count) return index;
  return refuse(`blocks[${cell}]`, `an index into the palette of ${count}`, index);
}

function cellsOfModel(answer: Record<string, unknown>, key: ChunkKey, resolve: PaletteResolver): Cells {
  if (key.level > 0) refuse('the level of a chunk that is answered with a model', '0', key.level);
  const model = checkModel('the answer', answer);
  const ids = resolve('palette', model.palette);
  const { min } = boxOfChunk(key);
  const [dx, dy, dz] = checkVec3('origin', answer.origin, MAX_COORDINATE).map((at, axis) => at - min[axis]);
  const cells = new Uint16Array(CHUNK_CELLS).fill(AIR);
  model.forEach((u, v, w, index) => {
    const [x, y, z] = [u + dx, v + dy, w + dz];
    if (((x | y | z) & ~31) !== 0) return;
    const cell = cellIndex(x, y, z);
    cells[cell] = ids[checkIndex(index, ids.length, cell)];
  });
  return Cells.of(cells);
}

/** Throws if the answer is not `ChunkData`. */
export function cellsOfAnswer(answer: unknown, key: ChunkKey, resolve: PaletteResolver): Cells {
  if (typeof answer === 'string' || (isRecord(answer) && 'color' in answer))
    return new Cells(resolve('the answer', [answer])[0]);
  if (!isRecord(answer) || !Array.isArray(answer.palette))
    refuse('the answer', 'a block name, { palette, blocks } or a model', answer);
  if ('forEach' in answer) return cellsOfModel(answer, key, resolve);
  return cellsOfIndices(answer.blocks as ArrayLike<number>, resolve('palette', answer.palette));
}
