import type { Vec3 } from '../../common/check.ts';
import { readBytes, type Data } from '../container/data.ts';
import { inflateBytes } from '../container/inflate.ts';
import type { RegionFolder } from '../container/world-layout.ts';
import { openEntry, type ZipEntry } from '../container/zip.ts';
import { Task } from '../jobs/task.ts';
import { checkBytes, MAX_CHUNK_BYTES } from '../limits.ts';
import { asCompound, asVec3 } from '../minecraft/nbt/tags.ts';
import { readNbt } from '../minecraft/nbt/read.ts';
import { Cache } from './cache.ts';

/** A deflated region can be read only from its start, so the latest are kept: about nine of ordinary size. */
const CACHE_BYTES = 96 * 2 ** 20;
/** A stored one is not read, and takes next to nothing. */
const BLOB_BYTES = 2 ** 12;

/** The files of one dimension of a zipped world. */
export class ZippedFiles {
  private readonly cache = new Cache<ZipEntry, Data>(CACHE_BYTES, (data) =>
    data instanceof Uint8Array ? data.length : BLOB_BYTES,
  );
  /** Reads share what is loaded, so loading has a task of its own that none of them can cancel. */
  private readonly task = new Task();
  private readonly others = new Map<string, ZipEntry>();

  constructor(
    private readonly zip: Data,
    entries: readonly ZipEntry[],
    private readonly folder: RegionFolder,
  ) {
    for (const entry of entries) {
      if (/(\.mcc|level\.dat)$/i.test(entry.name)) this.others.set(entry.name.toLowerCase(), entry);
    }
  }

  region(entry: ZipEntry): Promise<Data> {
    return this.cache.get(entry, () => openEntry(this.zip, entry, this.task));
  }

  externalChunk(columnX: number, columnZ: number): Promise<Uint8Array | undefined> {
    return this.read(`${this.folder.path}c.${columnX}.${columnZ}.mcc`);
  }

  /** A world opens just as well without it, so a damaged level.dat is passed over. */
  async spawn(): Promise<Vec3 | null> {
    if (this.folder.dimension !== 'overworld') return null;
    try {
      const top = this.folder.path.replace(/(dimensions\/minecraft\/overworld\/)?region\/$/i, '');
      const packed = await this.read(`${top}level.dat`);
      const data = packed && asCompound((await readNbt(inflateBytes(packed, 'gzip', MAX_CHUNK_BYTES))).Data);
      return (
        asVec3(asCompound(data?.spawn)?.pos) ?? asVec3([data?.SpawnX, data?.SpawnY, data?.SpawnZ]) ?? null
      );
    } catch {
      return null;
    }
  }

  private async read(name: string): Promise<Uint8Array | undefined> {
    const entry = this.others.get(name.toLowerCase());
    if (!entry) return undefined;
    checkBytes(entry.size, MAX_CHUNK_BYTES, 'inflates to');
    return readBytes(await openEntry(this.zip, entry, this.task));
  }
}
