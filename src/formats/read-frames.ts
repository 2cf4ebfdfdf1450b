import { checkOptions } from './options.ts';
import { readModel } from './read.ts';
import type { FileData, FileModel, WorldFileOptions } from './types.ts';

const MAX_FRAMES = 240;
/** Of all frames together. */
const MAX_CELLS = 2 ** 24;

/** As `readModel`, but every frame of a .vox animation. Of a very long one it gives the start, with a warning. */
export async function readFrames(
  data: FileData,
  fileName?: string,
  options: WorldFileOptions = {},
): Promise<FileModel[]> {
  const { signal, onProgress } = checkOptions(options, ['names', 'dimension']);
  const first = await readModel(data, fileName, {
    ...options,
    onProgress: (share) => onProgress?.(share / 2),
  });
  const frames = [first];
  for (let cells = first.count; frames.length < Math.min(first.frames, MAX_FRAMES) && cells < MAX_CELLS;) {
    onProgress?.(0.5 + frames.length / first.frames / 2);
    frames.push(await readModel(data, fileName, { signal, frame: frames.length }));
    cells += frames.at(-1)!.count;
  }
  onProgress?.(1);
  if (frames.length === 1) return frames;
  const cut =
    frames.length < first.frames
      ? [`The first ${frames.length} of its ${first.frames} frames are read.`]
      : [];
  return frames.with(0, { ...first, warnings: [...frames[1].warnings, ...cut] });
}
