import type { Vec3 } from '../../common/check.ts';
import { readBytes, type Data } from '../container/data.ts';
import { inflateBytes } from '../container/inflate.ts';
import type { RegionFolder } from '../container/world-layout.ts';
import { openEntry, type ZipEntry } from '../container/zip.ts';
import { Task } from '../jobs/task.ts';
import { checkBytes, MAX_CHUNK_BYTES } from '../limits.ts';
import { asCompound, asVec3, readNbt } from '../minecraft/nbt.ts';

/** A deflated region can be read only from its start, so the latest are kept: about nine of ordinary size. */
const CACHE_BYTES = 2 ** 27;

/** The files of one dimension of a zipped world. */
export class ZippedFiles {
  /** The least recently used comes first. */
  private readonly cache = new Map<ZipEntry, Promise<Data>>();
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

  /** Reads share the result, so it has a task of its own that none of them can cancel. */
  region(entry: ZipEntry): Promise<Data> {
    const data = this.cache.get(entry) ?? openEntry(this.zip, entry, new Task(() => {}));
    this.cache.delete(entry);
    let bytes = [...this.cache.keys()].reduce((sum, { size }) => sum + size, entry.size);
    for (const old of this.cache.keys()) {
      if (bytes <= CACHE_BYTES) break;
      bytes -= old.size;
      this.cache.delete(old);
    }
    this.cache.set(entry, data);
    return data;
  }

  externalChunk(columnX: number, columnZ: number, task: Task): Promise<Uint8Array | undefined> {
    return this.read(`${this.folder.path}c.${columnX}.${columnZ}.mcc`, task);
  }

  /** A world opens just as well without it, so a damaged level.dat is passed over. */
  async spawn(task: Task): Promise<Vec3 | null> {
    if (this.folder.dimension !== 'overworld') return null;
    try {
      const top = this.folder.path.replace(/(dimensions\/minecraft\/overworld\/)?region\/$/i, '');
      const packed = await this.read(`${top}level.dat`, task);
      const data = packed && asCompound((await readNbt(inflateBytes(packed, 'gzip', MAX_CHUNK_BYTES))).Data);
      return (
        asVec3(asCompound(data?.spawn)?.pos) ?? asVec3([data?.SpawnX, data?.SpawnY, data?.SpawnZ]) ?? null
      );
    } catch {
      return null;
    }
  }

  private async read(name: string, task: Task): Promise<Uint8Array | undefined> {
    const entry = this.others.get(name.toLowerCase());
    if (!entry) return undefined;
    checkBytes(entry.size, MAX_CHUNK_BYTES, 'inflates to');
    return readBytes(await openEntry(this.zip, entry, task));
  }
}
