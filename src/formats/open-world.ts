import { checkChoice } from '../common/check.ts';
import { checkBox } from '../world/box.ts';
import { forEachColumn } from './anvil/columns.ts';
import type { WorldSummary } from './anvil/world.ts';
import { DIMENSIONS } from './container/world-layout.ts';
import { Connection } from './jobs/connection.ts';
import { readFailure, UNWRAPPED, withContent, type Want } from './jobs/file.ts';
import { runJob } from './jobs/job.ts';
import { unpackModel } from './model/packed.ts';
import { checkNames, checkOptions } from './options.ts';
import type { BlockNames, FileData, WorldFile, WorldFileOptions } from './types.ts';

const WORLD: Want = { wanted: ['region', 'world'], wantedText: 'a Minecraft world or region' };

function worldFileOf(
  reader: Connection<'minecraft'>,
  { regions, spawn, warnings }: WorldSummary,
  failure: string,
  names: BlockNames,
): WorldFile {
  let [west, north, east, south, columnCount] = [Infinity, Infinity, -Infinity, -Infinity, 0];
  forEachColumn(regions, (x, z) => {
    [west, north, east, south] = [
      Math.min(west, x),
      Math.min(north, z),
      Math.max(east, x),
      Math.max(south, z),
    ];
    columnCount++;
  });
  return {
    bounds: { min: [16 * west, 16 * north], max: [16 * east + 15, 16 * south + 15] },
    spawn,
    columnCount,
    warnings,
    forEachColumn: (visit) => forEachColumn(regions, visit),
    async read(corner, opposite, options = {}) {
      const region = checkBox(corner, opposite);
      return unpackModel(
        await runJob(failure, checkOptions(options), (job) => reader.call('box', { region, names }, job)),
      );
    },
    close: () => reader.close(),
  };
}

/**
 * Opens a zipped Minecraft world or a region, to be read box by box. Given a Blob, it reads only the zip's
 * directory and each region's table. Close it when done.
 */
export async function openWorld(
  data: FileData,
  fileName?: string,
  options: WorldFileOptions = {},
): Promise<WorldFile> {
  const { dimension } = checkOptions(options, ['dimension', 'names']);
  const names = checkNames(options.names);
  if (dimension !== undefined) checkChoice('options.dimension', dimension, DIMENSIONS);
  let reader: Connection<'minecraft'> | undefined;
  try {
    return await withContent(data, fileName, options, WORLD, async (content, job) => {
      reader = await Connection.open('minecraft');
      const input = { data: content.data, zipped: content.format === 'world', dimension };
      const summary = await reader.call('open', input, job, [UNWRAPPED, 1]);
      return worldFileOf(
        reader,
        { ...summary, warnings: [...content.warnings, ...summary.warnings] },
        readFailure(data, fileName),
        names,
      );
    });
  } catch (error) {
    reader?.close();
    throw error;
  }
}
