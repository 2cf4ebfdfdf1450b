// Parts of a program from its data, for workers. Each worker's bundle then holds only the part that it calls.
import type { ChunkKey, Volume } from '../voxel/chunk.ts';
import { ClassicBounds } from './classic/bounds.ts';
import { generateVolume } from './classic/generate.ts';
import { T_GRAPH } from './classic/table/layout.ts';
import { TerrainSampler } from './classic/sampler.ts';
import type { TerrainBounds, TerrainData, TerrainProgram } from './program.ts';

/** What light needs of a program. */
export type TerrainColumns = Pick<TerrainProgram, 'fill' | 'ceiling' | 'bottom'>;

type ProgramClass = new (table: TerrainData) => TerrainProgram;

/** Graphs are loaded on demand, and have workers of their own. */
let Graph: ProgramClass | undefined;
const graphs = new WeakMap<TerrainData, TerrainProgram>();

export function useGraphs(Program: ProgramClass): void {
  Graph = Program;
}

export function isGraph(table: TerrainData): boolean {
  return table[T_GRAPH] !== 0;
}

function graphOf(table: TerrainData): TerrainProgram {
  return graphs.get(table) ?? graphs.set(table, new Graph!(table)).get(table)!;
}

/** `TerrainProgram.fill`. */
export function fillChunk(table: TerrainData, key: ChunkKey, out: Volume): Volume {
  return isGraph(table) ? graphOf(table).fill(key, out) : generateVolume(table, key, out);
}

export function loadBounds(table: TerrainData): TerrainBounds {
  return isGraph(table) ? graphOf(table).bounds : new ClassicBounds(table);
}

export function loadColumns(table: TerrainData): TerrainColumns {
  if (isGraph(table)) return graphOf(table);
  const sampler = new TerrainSampler(table);
  return { fill: (key, out) => fillChunk(table, key, out), ceiling: (x, z) => sampler.ceiling(x, z) };
}
