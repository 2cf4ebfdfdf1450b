// Builds the bench for Node: one script, with Dawn beside it.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { dawnEnvironment, findVulkanLoader } from '../../browser/install/vulkan.ts';
import { PROJECT_ROOT } from '../../root.ts';
import { voxelithPlugins } from '../../shaders/plugins.ts';

const SCRIPT = 'bench.mjs';
const PICTURES = join(PROJECT_ROOT, 'shots/bench');

/** This platform's Dawn, and the Vulkan loader, which GPU servers often lack. Dawn looks for it beside itself. */
function nativeFiles(): string[] {
  const arch = process.platform === 'darwin' ? 'universal' : process.arch;
  const folder = join(PROJECT_ROOT, 'node_modules/webgpu/dist', `${process.platform}-${arch}`);
  const loader = findVulkanLoader();
  return [...readdirSync(folder).map((name) => join(folder, name)), ...(loader ? [loader] : [])];
}

/** Resolves to the bytes that it wrote. Other files in the folder are left alone. */
export async function packBench(folder: string): Promise<number> {
  await build({
    configFile: false,
    root: PROJECT_ROOT,
    logLevel: 'error',
    plugins: voxelithPlugins(),
    worker: { plugins: voxelithPlugins },
    publicDir: false,
    build: {
      outDir: folder,
      emptyOutDir: false,
      target: 'es2022',
      lib: {
        entry: join(PROJECT_ROOT, 'scripts/bench/node/main.ts'),
        formats: ['es'],
        fileName: () => SCRIPT,
      },
      rolldownOptions: { external: /^node:/, output: { codeSplitting: false } },
    },
  });
  const files = nativeFiles();
  for (const file of files) copyFileSync(file, join(folder, basename(file)));
  return [join(folder, SCRIPT), ...files].reduce((sum, file) => sum + statSync(file).size, 0);
}

/** Runs a pack in a process of its own, which no build tool shares. Resolves to its exit code. */
export async function runInNode(args: string[], cwd: string): Promise<number> {
  const env = { ...process.env, ...dawnEnvironment('auto') };
  const folder = mkdtempSync(join(tmpdir(), 'voxelith-bench-'));
  try {
    console.error('Building the bench...');
    await packBench(folder);
    // A `--pictures` among the arguments comes later, and wins.
    const command = [join(folder, SCRIPT), '--pictures', PICTURES, ...args];
    const { status, signal } = spawnSync(process.execPath, command, { cwd, env, stdio: 'inherit' });
    if (status === null) throw new Error(`The bench was ended by ${signal}.`);
    return status;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
