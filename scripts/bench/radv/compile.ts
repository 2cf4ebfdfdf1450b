// Compiles shaders for an AMD integrated GPU, the Steam Deck's. Mesa's driver RADV does that with no such chip present.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { translate } from 'naga-wasm';
import { markLoops, MARKS_BINDING, MAX_LOOPS } from '../../../bench/harness/probes/loops.ts';
import type { CompiledShader, ShaderSource } from '../../../bench/report/estimate.ts';
import type { TextureFormat } from '../../../src/backend/gpu.ts';
import { FIRST_MARK, readListing } from './listing.ts';

const DRIVERS = '/usr/share/vulkan/icd.d';
const PROGRAM = fileURLToPath(new URL('pipeline.c', import.meta.url));
const RESOURCE =
  /@binding\((\d+)\)\s*var\s*(?:<(\w+)[^>]*>)?\s*\w+\s*:\s*(sampler|texture_storage|texture)?/g;
/** `VkDescriptorType` and `VkFormat`. */
const DESCRIPTORS: Record<string, number> = {
  sampler: 0,
  texture: 2,
  texture_storage: 3,
  uniform: 6,
  storage: 7,
};
const FORMATS: Record<TextureFormat, number> = {
  r8unorm: 9,
  rgba8unorm: 37,
  screen: 37,
  rgb10a2unorm: 64,
  r16uint: 74,
  r32uint: 98,
  rg32uint: 101,
  rgba32uint: 107,
  depth32float: 126,
};

function withMarks(wgsl: string): string {
  const marks = `var<storage, read_write> marks: array<u32, ${FIRST_MARK + MAX_LOOPS}>`;
  const marked = markLoops(wgsl, (loop) => `marks[${FIRST_MARK + loop}] = 1u;`);
  return `${marked}\n@group(0) @binding(${MARKS_BINDING}) ${marks};`;
}

function compileIn(folder: string, driver: string, wgsl: string, colors?: TextureFormat[]): CompiledShader {
  const file = join(folder, 'shader.spv');
  writeFileSync(file, translate({ from: 'wgsl', to: 'spirv', source: wgsl }));
  const bindings = [...wgsl.matchAll(RESOURCE)].map(
    ([, at, space, type]) => `${at}:${DESCRIPTORS[space ?? type]}`,
  );
  const formats = colors ? [colors.map((format) => FORMATS[format]).join()] : [];
  const env = {
    ...process.env,
    VK_ICD_FILENAMES: driver,
    VK_DRIVER_FILES: driver,
    RADV_FORCE_FAMILY: 'vangogh',
    // Without the driver's own culling, which it adds to every vertex shader.
    RADV_DEBUG: 'shaders,shaderstats,nocache,nonggc',
    XDG_RUNTIME_DIR: folder,
  };
  const options = { env, encoding: 'utf8', maxBuffer: 1 << 28 } as const;
  const { status, stderr } = spawnSync(
    join(folder, 'pipeline'),
    [file, bindings.join(), ...formats],
    options,
  );
  if (status !== 0) throw new Error(`RADV did not compile a shader: ${stderr.slice(-300)}`);
  return readListing(stderr);
}

/** `null` if the machine lacks RADV, a C compiler or Vulkan's headers. */
export function compileShaders(sources: ShaderSource[]): CompiledShader[] | null {
  const name = existsSync(DRIVERS) && readdirSync(DRIVERS).findLast((file) => file.startsWith('radeon_icd'));
  if (!name) return null;
  const folder = mkdtempSync(join(tmpdir(), 'voxelith-radv-'));
  const compile = compileIn.bind(null, folder, join(DRIVERS, name));
  try {
    if (spawnSync('cc', ['-o', join(folder, 'pipeline'), PROGRAM, '-lvulkan']).status !== 0) return null;
    return sources.map(({ wgsl, withUnusedBranches, colors }) => {
      const { registers, waves } = compile(withUnusedBranches, colors);
      return { ...compile(withMarks(wgsl), colors), registers, waves };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
