// noa's axes are left-handed, so its world and camera are ours mirrored in z, which gives the same picture.
import { Engine } from 'noa-engine';
import { CHUNK, ID_MASK, PADDED, PADDED_AREA } from '../../src/constants.ts';

const QUEUES = ['_chunksToRequest', '_chunksPending', '_chunksToMesh', '_chunksToMeshFirst'];
/** noa resizes its canvas in each of its first frames, to work around a browser bug. */
const RESIZING_FRAMES = 12;
const READY_TIMEOUT_MS = 60_000;

/** From a 34³ volume with x fastest to 32³ ids with z fastest. */
function copyVoxels(volume, ids) {
  for (let x = 0, to = 0; x < CHUNK; x++) {
    for (let y = 0; y < CHUNK; y++) {
      let from = x + 1 + CHUNK * PADDED + (y + 1) * PADDED_AREA;
      for (let z = 0; z < CHUNK; z++, from -= PADDED) ids[to++] = volume[from] & ID_MASK;
    }
  }
}

/** An engine that ticks and draws only when told to. */
function startEngine(canvas, sky) {
  const noa = new Engine({
    domElement: canvas.parentElement,
    silent: true,
    silentBabylon: true,
    chunkSize: CHUNK,
    manuallyControlChunkLoading: true,
    antiAlias: false,
    preserveDrawingBuffer: false,
    clearColor: [...sky.map((byte) => byte / 255), 1],
    gravity: [0, 0, 0],
    playerShadowComponent: false,
    skipDefaultHighlighting: true,
    stickyPointerLock: false,
    bindings: {},
  });
  const shell = noa.container._shell;
  shell.onTick = shell.onRender = shell.onResize = shell._data.frameCB = () => {};
  clearInterval(shell._data.intervalID);
  noa.inputs.disabled = true;
  noa.world.maxChunksPendingCreation = Infinity;
  noa.ents.removeComponent(noa.camera.cameraTarget, 'followsEntity');
  return noa;
}

export function createNoa({ canvas, atlasUrl, blocks, fov, sky }) {
  const noa = startEngine(canvas, sky);
  const { world, registry, rendering } = noa;
  const { engine, scene } = rendering;
  const gl = engine._gl;
  const pixel = new Uint8Array(4);
  const loaded = new Set();
  const requests = [];
  rendering.camera.fov = (fov * Math.PI) / 180;

  // One atlas makes one material, and so one draw call a chunk.
  for (const tile of new Set(blocks.flat()))
    registry.registerMaterial(`tile${tile}`, { textureURL: atlasUrl, atlasIndex: tile });
  blocks.forEach((tiles, i) =>
    registry.registerBlock(i + 1, { material: tiles.map((tile) => `tile${tile}`) }),
  );
  world.on('worldDataNeeded', (...request) => requests.push(request));
  world.on('chunkAdded', (chunk) => loaded.add(chunk));

  const terrainMeshes = () => [...loaded].flatMap((chunk) => chunk._terrainMeshes);
  const isBusy = () =>
    QUEUES.some((name) => !world[name].isEmpty()) || [...loaded].some((chunk) => chunk._terrainDirty);

  function draw() {
    engine._drawCalls.fetchNewFrame();
    noa.render(0, 0);
    gl.flush();
  }
  for (let i = 0; i < RESIZING_FRAMES; i++) draw();

  return {
    // Every chunk arrives before any is meshed. That is noa's best case: it meshes none of them twice.
    load(chunks, generate) {
      for (const [x, y, z] of chunks) world.manuallyLoadChunk(x * CHUNK, y * CHUNK, (-1 - z) * CHUNK);
      while (!world._chunksToRequest.isEmpty()) world.tick();
      let generationMs = 0;
      for (const [id, voxels, x, y, z] of requests.splice(0)) {
        const start = performance.now();
        const volume = generate([x / CHUNK, y / CHUNK, -1 - z / CHUNK]);
        if (volume) copyVoxels(volume, voxels.data);
        generationMs += performance.now() - start;
        world.setChunkData(id, voxels, null, volume ? -1 : 0);
      }
      while (isBusy()) world.tick();
      return generationMs;
    },

    unload() {
      for (const { x, y, z } of loaded) world.manuallyUnloadChunk(x, y, z);
      loaded.clear();
      while (!world._chunksToRemove.isEmpty()) world.tick();
    },

    async ready() {
      const deadline = performance.now() + READY_TIMEOUT_MS;
      while (!terrainMeshes().every((mesh) => mesh.isReady(true))) {
        if (performance.now() > deadline) throw new Error("noa's shaders or textures did not become ready.");
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      draw();
      this.finish();
    },

    look({ position: [x, y, z], target }) {
      const [dx, dy, dz] = [target[0] - x, target[1] - y, z - target[2]];
      noa.ents.setPosition(noa.camera.cameraTarget, [x, y, -z]);
      noa.camera.heading = Math.atan2(dx, dz);
      noa.camera.pitch = -Math.atan2(dy, Math.hypot(dx, dz));
    },

    draw,

    finish() {
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    },

    counts() {
      const counts = {
        drawCalls: engine._drawCalls.current,
        quadsDrawn: scene.getActiveIndices() / 6,
        quads: 0,
        bytes: 0,
      };
      for (const mesh of terrainMeshes()) {
        const indexBytes = mesh.geometry.getIndexBuffer().is32Bits ? 4 : 2;
        counts.quads += mesh.getTotalIndices() / 6;
        counts.bytes += mesh.getTotalIndices() * indexBytes;
        for (const kind of mesh.getVerticesDataKinds()) counts.bytes += 4 * mesh.getVerticesData(kind).length;
      }
      return counts;
    },

    capture() {
      draw();
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      context.drawImage(canvas, 0, 0);
      return context.getImageData(0, 0, canvas.width, canvas.height);
    },

    dispose() {
      this.unload();
      noa.container._shell.onResize = () => {};
      engine.dispose();
      gl.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
