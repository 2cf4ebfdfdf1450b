import { checkBoolean, checkNumber, checkRecord, refuse } from '../../common/check.ts';
import type { FileModel } from '../../formats/index.ts';
import { landscapeScene } from './landscape.ts';
import { modelScene } from './model.ts';
import type { FileScene, SceneContent, SceneOptions } from './types.ts';
import { worldScene } from './world.ts';

const isModel = (content: unknown): content is FileModel => 'origin' in Object(content);

/** Makes a world of what a reader has given, as the page and `<voxelith-viewer>` show it. It works in Node too. */
export async function createScene(content: SceneContent, options: SceneOptions = {}): Promise<FileScene> {
  const { floor = true, scales } = checkRecord('options', options, [
    'packs',
    'floor',
    'scales',
    'signal',
    'onProgress',
  ]);
  checkBoolean('options.floor', floor);
  if (scales !== undefined) {
    const { width, relief, seaLevel } = checkRecord('options.scales', scales, [
      'width',
      'relief',
      'seaLevel',
    ]);
    checkNumber('options.scales.width', width, 1, 2 ** 26);
    checkNumber('options.scales.relief', relief, 1, 8000);
    if (seaLevel !== null) checkNumber('options.scales.seaLevel', seaLevel, -1e30, 1e30);
  }
  const frames = [content].flat();
  if (frames.length > 0 && frames.every(isModel)) return modelScene(frames, options);
  if ('forEachColumn' in Object(content))
    return worldScene(content as Parameters<typeof worldScene>[0], options);
  if ('heights' in Object(content))
    return landscapeScene(content as Parameters<typeof landscapeScene>[0], options.scales);
  return refuse('content', 'a model, a list of models, an open world or a heightmap', content);
}
