import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { PROJECT_ROOT } from '../../scripts/root.ts';

const eslint = new ESLint({ cwd: PROJECT_ROOT });

async function lint(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ messageId, message }) => messageId ?? message);
}

test.each([
  ...['blocks', 'terrain', 'voxel', 'world', 'meshing'].flatMap((folder) => [
    ['layer', `src/${folder}/a.ts`, "import '../render/sky.ts';"],
    ['dom', `src/${folder}/a.ts`, 'document.title = "";'],
  ]),
  ['layer', 'src/world/deep/a.ts', "export type { A } from '../../backend/types.ts';"],
  ['layer', 'src/world/a.ts', "export * from '../index.ts';"],
  ['layer', 'src/world/a.ts', "export type A = import('../engine/a.ts').A;"],
  ['layer', 'src/world/a.ts', "await import('./../terrain/../hud/a.ts');"],
  ['layer', 'src/world/a.ts', 'await import(`../hud/${String(1)}.ts`);'],
  ['core', 'src/terrain/a.ts', "import '../../wgsl/terrain/noise.wgsl?raw';"],
  ['classic', 'src/backend/webgpu/a.ts', "import '../../terrain/classic/layout.ts';"],
  ['classic', 'src/world/light/a.ts', "export type { A } from '../../terrain/classic/table.ts';"],
  ['stages', 'src/backend/webgl2/a.ts', "import '../../terrain/gpu.ts';"],
  ['stages', 'src/terrain/classic/a.ts', "import './gpu-stages.ts';"],
  ['layer', 'src/constants.ts', "import './render/sky.ts';"],
  ['layer', 'src/backend/a.ts', "import '../streaming/tree.ts';"],
  ['layer', 'src/game/a.ts', "export type { Game } from '../storage/host.ts';"],
  ['layer', 'src/render/diorama/a.ts', "import '../../game/play.ts';"],
  ['unlisted', 'src/extras/a.ts', "import '../world/world.ts';"],
  ['dom', 'src/terrain/classic/map/a.ts', 'export type A = HTMLCanvasElement;'],
  ['dom', 'src/terrain/classic/map/a.ts', 'export const a = globalThis.document;'],
  ['dom', 'src/terrain/classic/map/a.ts', 'export const a = navigator.hardwareConcurrency;'],
  ['gpu', 'src/meshing/a.ts', 'export type A = GPUBuffer;'],
  ['gpu', 'src/render/a.ts', 'export type A = GPUTextureFormat;'],
  ['gpu', 'src/render/a.ts', 'export const a = GPUBufferUsage.STORAGE;'],
  ['gpu', 'src/render/a.ts', 'export type A = WebGL2RenderingContext;'],
  ['gpu', 'src/engine/a.ts', 'export const a = window.navigator?.gpu;'],
  ['gpu', 'src/engine/a.ts', 'export const { gpu } = navigator;'],
  ['gpu', 'src/app/a.ts', "new OffscreenCanvas(1, 1).getContext('webgl2');"],
  ['app', 'src/engine/a.ts', "import '../app/menu.ts';"],
  ['app', 'src/engine/a.ts', "export const a = new URL('../app/worker.ts', import.meta.url);"],
  ['app', 'src/index.ts', "export * from './app';"],
  ['app', 'bench/a.ts', "import '/src/app/menu.ts';"],
  ['entries', 'src/app/a.ts', "import '../world/world.ts';"],
  ['entries', 'src/app/a.ts', "import '../hud/hotbar.ts';"],
  ['missingReturnType', 'src/render/a.ts', 'export function a() {}'],
  ['missingReturnType', 'scripts/a.ts', 'export const a = () => 1;'],
  ['unusedVar', 'test/a.test.ts', 'const a = 1;'],
])('reports %s in %s: %s', async (messageId, path, code) => {
  expect(await lint(path, code)).toEqual([messageId]);
});

test.each([
  ['src/world/a.ts', "import '../terrain/noise.ts'; import '../constants.ts'; import 'wgpu-matrix';"],
  ['src/world/a.ts', 'export const a = [new TextEncoder(), performance.now(), structuredClone(1)];'],
  ['src/world/a.ts', 'const window = { location: 1 }; export const { location } = window;'],
  ['src/backend/webgpu/a.ts', "import '../../terrain/gpu.ts'; import '../../terrain/program.ts';"],
  ['src/backend/webgpu/a.ts', 'export const a: GPU = navigator.gpu;'],
  ['src/render/a.ts', "import '../backend/types.ts'; document.createElement('canvas').getContext('2d');"],
  ['src/app/a.ts', "import '../index.ts'; import '../hud/index.ts'; import '../formats/index.ts';"],
  ['src/app/a.ts', "import './menu.ts'; import './style.css';"],
  ['src/render/a.ts', 'export const a = [1].map((n) => n + 1);'],
  ['test/a.test.ts', "import '../src/app/menu.ts'; export const a = () => navigator.gpu;"],
])('allows in %s: %s', async (path, code) => {
  expect(await lint(path, code)).toEqual([]);
});
