// npm run multiplayer -- [--port 8080] [--host 127.0.0.1] [--file world.patch]
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { createWorld, type Vec3, type WorldConfig } from 'voxelith';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Actor, FromBrowser, FromServer } from './messages.ts';
import { servePage } from './page.ts';
import { createMobs, judge } from './rules.ts';

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { port: text, host: text, file: text } });
const { port = '8080', host = '127.0.0.1', file = 'world.patch' } = values;

// Browsers get the config without the simulation, and see water flow by its patches.
const config: WorldConfig = { preset: 'hills', seed: 7, generatorVersion: 1 };
const world = await createWorld({ ...config, simulation: { fluids: true, falling: true } });
const spawn: Vec3 = [0.5, world.surfaceAt(0, 0)! + 1, 0.5];
if (existsSync(file)) world.apply(readFileSync(file));

let isChanged = false;
function save(): void {
  if (!isChanged) return;
  // A crash in mid-write leaves the last file whole.
  writeFileSync(`${file}.new`, world.exportEdits());
  renameSync(`${file}.new`, file);
  isChanged = false;
}
setInterval(save, 2000);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (save(), process.exit()));

const players = new Map<WebSocket, Actor>();
const tell = (socket: WebSocket, message: FromServer): void => socket.send(JSON.stringify(message));
const sendPatch = (socket: WebSocket, patch: Uint8Array, isOwn = false): void =>
  socket.send(Buffer.concat([Buffer.of(Number(isOwn)), patch]));

// The maker of an edit gets it back too, so all see edits in the server's order.
world.on('change', ({ patch, origin }) => {
  isChanged = true;
  for (const socket of players.keys()) sendPatch(socket, patch, socket === origin);
});

function hear(socket: WebSocket, data: Buffer, isPatch: boolean): void {
  const player = players.get(socket)!;
  if (!isPatch) {
    const { position, heading } = JSON.parse(String(data)) as FromBrowser;
    const [x, y, z] = position;
    if ([x, y, z, heading].every((value) => Number.isFinite(value) && Math.abs(value) < 1e6))
      Object.assign(player, { position: [x, y, z], heading });
    return;
  }
  const edit = world.readPatch(data);
  const reason = judge(edit, player.position);
  if (!reason) return world.apply(data, { origin: socket });
  tell(socket, { type: 'refused', reason });
  sendPatch(socket, world.exportEdits(edit.min, edit.max));
}

const server = createServer(await servePage());
let lastId = 0;
new WebSocketServer({ server, maxPayload: 4096 }).on('connection', (socket, { headers }) => {
  socket.on('error', () => socket.terminate());
  // A page of another site must not play here in its visitor's name.
  if (headers.origin && headers.origin.split('//')[1] !== headers.host) return socket.close();
  players.set(socket, { id: ++lastId, kind: 'player', position: spawn, heading: 0 });
  tell(socket, { type: 'welcome', id: lastId, config, spawn });
  sendPatch(socket, world.exportEdits());
  socket.on('close', () => players.delete(socket));
  socket.on('message', (data: Buffer, isPatch) => {
    try {
      hear(socket, data, isPatch);
    } catch {
      socket.close(1008, 'That made no sense.');
    }
  });
});

const moveMobs = createMobs(world, 5);
setInterval(() => {
  world.step(1 / 20);
  const actors = [...players.values(), ...moveMobs()];
  for (const socket of players.keys()) tell(socket, { type: 'actors', actors });
}, 1000 / 20);

server.listen(Number(port), host, () =>
  console.log(`Play at http://${host}:${(server.address() as AddressInfo).port}/`),
);
