import { checkBoolean, checkChoice, refuse, tagOf } from '../common/check.ts';
import { Emitter } from '../common/emitter.ts';
import { checkBox } from '../world/box.ts';
import { extentOf, forEachColumn } from './anvil/columns.ts';
import type { WorldSummary } from './anvil/summary.ts';
import { isWorldFolder, nameOfFolder, zipOfFolder } from './container/folder.ts';
import type { Want } from './container/reader.ts';
import { withDimension } from './container/world-layout.ts';
import { fail } from './errors.ts';
import { Connection } from './jobs/connection.ts';
import { readFailure, UNWRAPPED, withContent } from './jobs/file.ts';
import { runJob } from './jobs/job.ts';
import { unpackModel } from './model/packed.ts';
import { checkDimension, checkNames, checkOptions } from './options.ts';
import type { FileData, OpenWorldOptions, WorldFile, WorldFileEvents } from './types.ts';
import { createSource, type SourceParts } from './world-source.ts';

const WORLD: Want = { wanted: ['region', 'world'], wantedText: 'a Minecraft world or region' };

function worldFileOf(
  summary: WorldSummary,
  parts: Omit<SourceParts, 'bounds' | 'regions' | 'events'>,
): WorldFile {
  const { columns, regions, spawn, warnings, heights, dimension, dimensions } = summary;
  const { reader, failure, names } = parts;
  const { count: columnCount, min, max } = extentOf(columns);
  const [west, north] = min.map((column) => 16 * column);
  const [east, south] = max.map((column) => 16 * column + 15);
  const events = new Emitter<WorldFileEvents>();
  const bounds = { min: [west, heights[0], north], max: [east, heights[1], south] } as const;
  const { source, close } = createSource({ ...parts, bounds, regions, events });
  return {
    bounds: { min: [west, north], max: [east, south] },
    spawn,
    columnCount,
    warnings,
    dimension,
    dimensions,
    source,
    forEachColumn: (visit) => forEachColumn(columns, visit),
    async read(corner, opposite, options = {}) {
      const region = checkBox(corner, opposite);
      return unpackModel(
        await runJob(failure, checkOptions(options), (job) => reader.call('box', { region, names }, job)),
      );
    },
    on(event, listener) {
      checkChoice('event', event, ['progress', 'warning']);
      return events.on(event, listener);
    },
    close() {
      close();
      reader.close();
    },
  };
}

async function fileOfFolder(files: readonly File[], name: string | undefined): Promise<File> {
  if (files.length === 0 || !files.every((file) => tagOf(file) === 'File'))
    refuse('data', 'a list of Files', files);
  const title = name ?? nameOfFolder(files);
  return runJob(readFailure(files[0], title), {}, async () => {
    if (!isWorldFolder(files)) fail('It is no Minecraft world: it has neither a level.dat nor regions.');
    return new File([await zipOfFolder(files)], title);
  });
}

/**
 * Opens a Minecraft world or region: a zip, or the files of a folder. Given a Blob, it reads only the zip's directory, each
 * region's table and a few chunks. Close it when done.
 */
export async function openWorld(
  given: FileData | readonly File[],
  fileName?: string,
  options: OpenWorldOptions = {},
): Promise<WorldFile> {
  checkOptions(options, ['dimension', 'names', 'keepOverview']);
  const [dimension, names] = [checkDimension(options.dimension), checkNames(options.names)];
  const isKept = checkBoolean('options.keepOverview', options.keepOverview ?? true);
  const data = Array.isArray(given) ? await fileOfFolder(given, fileName) : (given as FileData);
  let reader: Connection<'minecraft'> | undefined;
  try {
    return await withContent(data, fileName, options, WORLD, async (content, job) => {
      // The reader takes bytes over.
      const whole = content.data instanceof Uint8Array ? new Blob([content.data as BlobPart]) : content.data;
      reader = await Connection.open('minecraft');
      const input = { data: content.data, zipped: content.format === 'world', dimension, findsHeights: true };
      const summary = await reader.call('open', input, job, [UNWRAPPED, 1]);
      const file = dimension && input.zipped ? withDimension(whole, dimension) : whole;
      return worldFileOf(
        { ...summary, warnings: [...content.warnings, ...summary.warnings] },
        { reader, file, names, isKept, failure: readFailure(data, fileName) },
      );
    });
  } catch (error) {
    reader?.close();
    throw error;
  }
}
