import { isPlain, messageOf, refuse } from '../common/check.ts';
import type { Character } from '../meshing/triangles.ts';
import type { Data } from './container/data.ts';
import { fail, quote } from './errors.ts';
import { withReader } from './jobs/connection.ts';
import { checkData, copyOf } from './jobs/data.ts';
import { readFailure } from './jobs/file.ts';
import { runJob } from './jobs/job.ts';
import { checkOptions } from './options.ts';
import type { FileData, GltfOptions } from './types.ts';

/** Systems differ in case, in slashes, and in whether an accent is part of its letter. */
const plain = (path: string): string =>
  `/${path.replaceAll('\\', '/').normalize().toLowerCase()}`.replaceAll('/./', '/');
const lastPart = (path: string): string => plain(path).split('/').at(-1)!;

/** Picked files come without their folders, so a name alone is enough where it is the only one. */
async function findFile(files: NonNullable<GltfOptions['files']>, path: string): Promise<Data | undefined> {
  let found: unknown;
  if (typeof files === 'function') {
    found = await Promise.resolve(path)
      .then(files)
      .catch((error) => fail(`It needs ${quote(path)}, which did not load: ${messageOf(error)}`));
  } else {
    const all = Array.isArray(files)
      ? files.map((file) => [file.webkitRelativePath || file.name, file])
      : Object.entries(files);
    const namesakes = all.filter(([name]) => lastPart(String(name)) === lastPart(path));
    const exact = namesakes.find(([name]) => plain(name).endsWith(plain(path)));
    if (!exact && namesakes.length > 1) fail(`It needs ${quote(path)}, and several files have that name.`);
    found = (exact ?? namesakes[0])?.[1];
  }
  return found === undefined ? undefined : checkData(`The file ${quote(path)}`, found);
}

/** Reads a .glb or a .gltf, with its textures, skins and animations, as a model for `addEntity`. It fetches nothing. */
export async function readGltf(
  data: FileData,
  fileName?: string,
  options: GltfOptions = {},
): Promise<Character> {
  const { files = [] } = checkOptions(options, ['files']);
  if (!Array.isArray(files) && !isPlain(files) && typeof files !== 'function')
    refuse('options.files', 'a list of files, an object of data by path, or a function', files);
  const original = checkData('data', data);
  return runJob(readFailure(data, fileName), options, (job) =>
    withReader('gltf', async (reader) => {
      const paths = await reader.call('open', { data: copyOf(original) }, job, [0, 0.1]);
      const found = await Promise.all(paths.map((path) => findFile(files, path)));
      const missing = paths.filter((_, i) => !found[i]).map(quote);
      if (missing.length > 0)
        fail(
          `It needs ${missing.slice(0, 8).join(', ')} from beside it. Pass ${missing.length > 1 ? 'them' : 'that'} in options.files.`,
        );
      return reader.call('read', { files: found.map((file) => copyOf(file!)) }, job, [0.1, 1]);
    }),
  );
}
