import { createEngine, createWorld, type Entity } from 'voxelith';
import { fetchFile, readGltf } from 'voxelith/formats';
import { createCrosshair, createHotbar, createTouchControls } from 'voxelith/hud';
import { BLOCKS, REACH, type Actor, type FromBrowser, type FromServer } from './messages.ts';

const output = document.querySelector('output')!;
const figure = await readGltf(await fetchFile(new URL('../../assets/figure.glb', import.meta.url).href));
const engine = await createEngine({
  canvas: document.querySelector('canvas')!,
  world: { preset: 'flat' },
  controls: 'walk',
  viewDistance: 512,
});
const { player, camera } = engine;
for (const create of [createCrosshair, createHotbar, createTouchControls]) create(engine);
Object.assign(player, { creative: false, hotbar: BLOCKS, reach: REACH, breakSeconds: 0.4, stepHeight: 1 });
engine.on('edit', ({ action, previous: block, position: [x, y, z] }) => {
  if (action === 'break')
    engine.addParticles({ kind: 'debris', block, position: [x + 0.5, y + 0.5, z + 0.5] });
});

/** Everyone else. Each one's `userData` is what the server last said of it. */
const others = new Map<number, Entity>();

function showActors(actors: Actor[]): void {
  for (const [id, entity] of others)
    if (!actors.some((actor) => actor.id === id) && others.delete(id)) entity.remove();
  for (const actor of actors) {
    const look = actor.kind === 'mob' ? { scale: 0.55, tint: '#90e070' } : {};
    if (!others.has(actor.id))
      others.set(actor.id, engine.addEntity({ model: figure, position: actor.position, ...look }));
    others.get(actor.id)!.userData = actor;
  }
}

// They glide to where they were last heard of, and walk while they do.
engine.on('frame', ({ seconds }) => {
  for (const entity of others.values()) {
    const { position, heading } = entity.userData as Actor;
    const [x, y, z] = entity.position;
    const [dx, dy, dz] = [position[0] - x, position[1] - y, position[2] - z];
    const share = 1 - Math.exp(-10 * seconds);
    entity.play(Math.hypot(dx, dz) > 0.02 ? 'walk' : 'idle', { fade: 0.2 });
    entity.position = [x + dx * share, y + dy * share, z + dz * share];
    entity.rotation = [0, heading, 0];
  }
});

function connect(): void {
  const socket = new WebSocket(location.origin.replace('http', 'ws'));
  const send = (data: string | Uint8Array<ArrayBuffer>): void =>
    void (socket.readyState === socket.OPEN && socket.send(data));
  let ownId = 0;

  async function hear(data: string | ArrayBuffer): Promise<void> {
    if (typeof data !== 'string')
      return engine.world.apply(data.slice(1), { echo: new Uint8Array(data)[0] === 1 });
    const message = JSON.parse(data) as FromServer;
    if (message.type === 'actors') return showActors(message.actors.filter(({ id }) => id !== ownId));
    if (message.type === 'refused') return void (output.textContent = message.reason);
    // A fresh world has none of the edits that a lost connection never delivered.
    engine.world = await createWorld(message.config);
    engine.world.on('change', ({ patch, origin }) => origin === 'local' && send(patch));
    player.position = player.spawn = message.spawn;
    ownId = message.id;
    engine.input.enabled = true;
    output.textContent = `You are player ${ownId}. Click, then walk with W, A, S and D.`;
  }

  const timer = setInterval(() => {
    const [x, , z] = camera.direction;
    send(
      JSON.stringify({
        position: player.position,
        heading: (Math.atan2(x, z) * 180) / Math.PI,
      } satisfies FromBrowser),
    );
  }, 1000 / 20);
  // Messages wait their turn while the world is made.
  let heard = Promise.resolve();
  socket.binaryType = 'arraybuffer';
  socket.onmessage = ({ data }) => (heard = heard.then(() => hear(data)).catch(reportError));
  socket.onclose = () => {
    clearInterval(timer);
    engine.input.enabled = false;
    output.textContent = 'Connecting…';
    setTimeout(connect, 1000);
  };
}
connect();

Object.assign(window, { engine, others }); // to try things in the console
