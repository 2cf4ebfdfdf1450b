// The files of several packs, one over another. They stay compressed until they are asked for.
import { inflateSync } from 'fflate';
import { crc32 } from '../common/crc.ts';
import { readBytes, spells, type Data } from '../formats/container/data.ts';
import { listZip, packedBytes, STORED, type ZipEntry } from '../formats/container/zip.ts';
import { causeOf, damaged, fail, quote } from '../formats/errors.ts';
import { checkBytes } from '../formats/limits.ts';

const MAX_FILE_BYTES = 2 ** 25;
const MAX_WARNINGS = 200;
/** People zip a pack's folder as often as its contents. */
const ASSET = /^(.*?\/)??assets\/([a-z0-9_.-]+)\/(blockstates|models|textures)\/(.+)$/;

export interface PackFile {
  /** Its pack's place in the stack, from the bottom. */
  level: number;
  /** Names it and its pack, for a warning. */
  label: string;
  read(): Uint8Array;
}

function unpack(zip: Uint8Array, entry: ZipEntry): Uint8Array {
  checkBytes(Math.max(entry.size, entry.packedSize), MAX_FILE_BYTES, 'inflates to');
  const packed = packedBytes(zip, entry);
  // With a buffer of the declared size, a bomb takes no more memory than that.
  const bytes = entry.method === STORED ? packed : inflateSync(packed, { out: new Uint8Array(entry.size) });
  return crc32(bytes) === entry.crc ? bytes : damaged('its checksum is wrong');
}

export class Stack {
  readonly warnings: string[] = [];
  /** By a path such as `minecraft:models/block/stone.json`, with the topmost first. */
  readonly files = new Map<string, PackFile[]>();
  private readonly said = new Set<string>();
  private levels = 0;

  /** Lays a pack over the others. Throws if it is none. */
  async add(data: Data, name: string): Promise<void> {
    const zip = (await readBytes(data)).slice();
    if (!spells(zip, 'PK')) fail('It is not a zip or a jar.');
    const entries = await listZip(zip);
    const assets = entries.flatMap((entry) => {
      const [, folder = '', namespace, kind, path] = ASSET.exec(entry.name) ?? [];
      return path ? { entry, folder, path: `${namespace}:${kind}/${path}` } : [];
    });
    if (assets.length === 0) {
      const isBedrock = entries.some((entry) => /(^|\/)manifest\.json$/.test(entry.name));
      fail(
        isBedrock
          ? "It is for Bedrock Edition, and only Java Edition's packs are supported."
          : 'It has no block textures or models in an assets folder.',
      );
    }
    // Deeper folders are overlays for other versions, or packs that a mod offers.
    const root = assets.reduce(
      (best, { folder }) => (folder.length < best.length ? folder : best),
      assets[0].folder,
    );
    const level = this.levels++;
    for (const { entry, folder, path } of assets) {
      if (folder !== root) continue;
      const file: PackFile = {
        level,
        get label() {
          return `${quote(entry.name)} in ${name}`;
        },
        read: () => unpack(zip, entry),
      };
      this.files.set(path, [file, ...(this.files.get(path) ?? [])]);
    }
    if (assets.some(({ path }) => path.startsWith('minecraft:textures/blocks/')))
      this.warn(
        `${name} is for Minecraft 1.12 or earlier. Only the textures that have kept their names are used.`,
      );
  }

  /** What `use` makes of the topmost file that it does not throw on. The others get a warning. */
  first<T>(path: string, use: (file: PackFile) => T): T | undefined {
    for (const file of this.files.get(path) ?? []) {
      try {
        return use(file);
      } catch (error) {
        this.warn(`${file.label} is left out. ${causeOf(error)}`);
      }
    }
    return undefined;
  }

  /** Each is said once. */
  warn(text: string): void {
    const { said, warnings } = this;
    if (said.size === said.add(text).size) return;
    if (said.size <= MAX_WARNINGS) warnings.push(text);
    else warnings[MAX_WARNINGS] = `There are ${said.size - MAX_WARNINGS} more faults in the packs.`;
  }
}

/** The path of `block/stone` or `mod:block/cog`, in one of a pack's folders. */
export function pathOf(name: string, folder: string, ending: string): string {
  return withNamespace(name).replace(':', `:${folder}/`) + ending;
}

export function withNamespace(name: string): string {
  return name.includes(':') ? name : `minecraft:${name}`;
}
