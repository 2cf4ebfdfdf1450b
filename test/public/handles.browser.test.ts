// The names that a release has shown. Programs use them, so a list here may grow and must never shrink.
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import * as formats from '../../src/formats/index.ts';
import * as hud from '../../src/hud/index.ts';
import * as core from '../../src/index.ts';
import * as rendererEntry from '../../src/renderer/index.ts';
import * as terrainEntry from '../../src/terrain/index.ts';
import * as threeEntry from '../../src/three/index.ts';
import { makeCanvas } from '../support/engine.ts';

const { createEngine, createModel, createWorld } = core;

let engine: core.Engine;
beforeAll(async () => {
  const world = await createWorld({ preset: 'empty' });
  engine = await createEngine({ canvas: makeCanvas([16, 16]), world, autoStart: false, effects: false });
  expect(engine.world).toBe(world);
});
afterAll(() => engine.dispose());

const addCrate = () =>
  engine.addEntity({ model: createModel([1, 1, 1], () => 'planks'), body: { width: 1, height: 1 } });

function namesOf(value: object) {
  const prototype = Object.getPrototypeOf(value);
  const inherited = prototype && prototype !== Object.prototype ? Object.getOwnPropertyNames(prototype) : [];
  return [...Object.getOwnPropertyNames(value), ...inherited].sort().join(' ');
}

it('has these names and no others', () => {
  const { world, camera, diorama, player, input, saves } = engine;
  const entity = addCrate();
  const light = engine.addLight({ position: [0, 0, 0] });
  const parts = { core, formats, hud, engine, world, camera, diorama, player, input, saves, entity, light };
  const names = Object.entries({ ...parts, body: entity.body! }).map(([key, part]) => [key, namesOf(part)]);
  expect(Object.fromEntries(names)).toEqual({
    core: 'VoxelithError createEngine createModel createWorld listSaves parseJson',
    formats:
      'VoxelithError exportRegion fetchFile identify openWorld readAtlas readFrames readGltf ' +
      'readHeightmap readModel',
    hud: 'createBlockPicker createCrosshair createDebugOverlay createHelp createHotbar createPanel createTouchControls formatHour',
    engine:
      'addEffect addEntity addLight addParticles backend backendReason camera canvas capture configure ' +
      'controls dayLength debugView diorama dispose freeModel hour input on photo pick player raycast ' +
      'renderFrame saves section setCrack settings settled start stats stop updateModel view weather ' +
      'world',
    world:
      'addBlocks apply blockInfo blockNames canRedo canUndo config createBody exportEdits fill flush ' +
      'getBlock getData group invalidate load map on place preview raycast readPatch redo scheduleTick ' +
      'setBlock setConfig setData source step surfaceAt undo',
    camera: 'direction fov frame lookAt orthographic position project setMatrices',
    diorama: 'center cut detail memoryBudget pageSize pick span stats turns',
    player:
      'breakSeconds breaking brush cameraDistance cameraShoulder collides creative crouchSpeed flySpeed ' +
      'gravity height hotbar jumpSpeed mode outline position pushes reach respawn selected spawn ' +
      'sprintSpeed stepHeight target velocity walkSpeed width',
    input: 'addAction bind bindings enabled isHeld lock locked look move press release sensitivity unlock',
    saves: 'close data delete error export import list name open rename saveAs sourceFile status unsaved',
    entity:
      'animation body joint model opacity parent pivot play position remove rotation scale shadows tint ' +
      'userData visible worldPosition',
    body:
      'flies gravity height jump jumpSpeed mode position pushes remove stepHeight targetVelocity touches ' +
      'velocity width',
    light: 'angle color colorize direction intensity position range remove shadows',
  });
});

it('a renderer, and the entries for it and for three.js, have these names and no others', async () => {
  const renderer = await rendererEntry.createRenderer({
    canvas: makeCanvas([16, 16]),
    world: engine.world,
    effects: false,
  });
  onTestFinished(renderer.dispose);
  expect([rendererEntry, threeEntry, renderer].map(namesOf)).toEqual([
    'createRenderer createWorld',
    'createVoxels',
    'addEffect addEntity addLight addParticles backend backendReason camera capture configure dayLength ' +
      'debugView diorama dispose freeModel hour on photo pick raycast renderFrame resize section setCrack ' +
      'settings settled stats textures updateModel view weather world',
  ]);
});

it('hands out one handle for a world, in members and in events', async () => {
  const [first, second] = [engine.world, await createWorld({ preset: 'empty' })];
  const events: core.EngineEvents['world'][] = [];
  engine.on('world', (event) => events.push(event));
  engine.world = second;
  expect(engine.world).toBe(second);
  expect(events[0].world).toBe(second);
  expect(events[0].previous).toBe(first);
  expect(() => (engine.world = { ...first })).toThrow('a World from createWorld');
});

it('has methods that work apart from their object, and behind a proxy', () => {
  const { setBlock, getBlock } = engine.world;
  setBlock(1, 2, 3, 'sand');
  expect(getBlock(1, 2, 3)).toBe('sand');

  const proxy = new Proxy(engine, {});
  proxy.hour = 7;
  expect([engine.hour, proxy.camera === engine.camera]).toEqual([7, true]);

  engine.player.position = [0, 0, 0];
  const { touches } = addCrate().body!;
  expect([touches(engine.player), touches(addCrate().body!)]).toEqual([true, true]);
});

it('refuses to assign what can only be read', () => {
  expect(() => Object.assign(engine.world, { config: {} })).toThrow(TypeError);
  expect(() => Object.assign(engine, { backend: 'webgl2' })).toThrow(TypeError);
  expect(() => Object.assign(addCrate(), { postion: [0, 0, 0] })).toThrow(TypeError);
});

it('the terrain entry and its nodes have these names and no others', () => {
  expect(Object.keys(terrainEntry).sort().join(' ')).toBe(
    'bands box cellular2 cellular3 constant depth hash heightmap length noise2 noise3 select slope sphere torus voxelSize x y z',
  );
  expect(Object.getOwnPropertyNames(Object.getPrototypeOf(terrainEntry.x)).sort().join(' ')).toBe(
    'abs add and at clamp constructor div floor gt intersect lt max min mix mod move mul neg not or spline sub subtract terrace union',
  );
});
