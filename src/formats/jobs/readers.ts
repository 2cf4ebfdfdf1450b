// Each reader is fetched when a file needs it: as a worker, whose code is a string in the bundle and so needs
// no file to be copied, or as a module where there are no workers.

export const READERS = {
  container: {
    worker: () => import('../container/worker.ts?worker&inline'),
    inline: () => import('../container/reader.ts'),
  },
  vox: {
    worker: () => import('../vox/worker.ts?worker&inline'),
    inline: () => import('../vox/reader.ts'),
  },
  minecraft: {
    worker: () => import('../minecraft/worker.ts?worker&inline'),
    inline: () => import('../minecraft/reader.ts'),
  },
  raster: {
    worker: () => import('../raster/worker.ts?worker&inline'),
    inline: () => import('../raster/reader.ts'),
  },
  jpeg: {
    worker: () => import('../jpeg/worker.ts?worker&inline'),
    inline: () => import('../jpeg/reader.ts'),
  },
  gltf: {
    worker: () => import('../gltf/worker.ts?worker&inline'),
    inline: () => import('../gltf/reader.ts'),
  },
  geotiff: {
    worker: () => import('../geotiff/worker.ts?worker&inline'),
    inline: () => import('../geotiff/reader.ts'),
  },
};

export type ReaderName = keyof typeof READERS;
export type ReaderOf<Name extends ReaderName> = ReturnType<
  Awaited<ReturnType<(typeof READERS)[Name]['inline']>>['createReader']
>;
