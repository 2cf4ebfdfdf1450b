import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumLaunchOptions } from './scripts/browser/chromium.ts';
import { voxelithPlugins } from './scripts/shaders/plugins.ts';

const BROWSER_TESTS = 'test/**/*.browser.test.ts';
const E2E_TESTS = 'test/e2e/**/*.e2e.test.ts';

/** Software rendering on a small, busy machine is slow; these only have to end a hang. */
const GPU_TIMEOUTS = { testTimeout: 300_000, hookTimeout: 300_000 };

/** Looks for Chromium only once a browser test is about to run, so the Node tests need no browser. */
const chromium: ReturnType<typeof playwright> = {
  ...playwright(),
  providerFactory: (project) =>
    playwright({ launchOptions: chromiumLaunchOptions() }).providerFactory(project),
};

// The Node tests take every core, and run first. The other two run side by side, each a file at a time, since both
// spend much of it on one thread.
export default defineConfig({
  test: {
    projects: [
      {
        plugins: voxelithPlugins(),
        test: {
          name: 'node',
          include: ['test/**/*.test.ts'],
          exclude: [BROWSER_TESTS, E2E_TESTS],
          sequence: { groupOrder: 0 },
          maxWorkers: '100%',
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      {
        plugins: voxelithPlugins(),
        worker: { plugins: voxelithPlugins },
        // Discovering a dependency reloads the page in mid-run. So discovery is off, and a package that is
        // CommonJS or has many files is listed here.
        optimizeDeps: {
          noDiscovery: true,
          include: [
            '@gltf-transform/core',
            '@react-three/fiber',
            'fast-check',
            'fast-png',
            'fflate',
            'geotiff',
            'jpeg-js/lib/decoder.js',
            'lerc',
            'idb',
            'jsonc-parser',
            'nbtify',
            'react',
            'three',
            'three/addons/postprocessing/{EffectComposer,OutputPass,RenderPass}.js',
            'three/addons/objects/Reflector.js',
            'three/tsl',
            'three/webgpu',
            'wgpu-matrix',
          ],
        },
        test: {
          name: 'browser',
          include: [BROWSER_TESTS],
          // The files share one page, so the engine's modules are loaded and optimised once.
          isolate: false,
          setupFiles: 'test/support/each-file.ts',
          sequence: { groupOrder: 1 },
          fileParallelism: false,
          ...GPU_TIMEOUTS,
          browser: {
            enabled: true,
            headless: true,
            provider: chromium,
            instances: [{ browser: 'chromium' }],
            viewport: { width: 800, height: 600 },
            api: { strictPort: false },
            connectTimeout: 120_000,
            screenshotFailures: false,
          },
        },
      },
      {
        plugins: voxelithPlugins(),
        test: {
          name: 'e2e',
          include: [E2E_TESTS],
          globalSetup: 'test/e2e/support/built-page.ts',
          sequence: { groupOrder: 1 },
          fileParallelism: false,
          ...GPU_TIMEOUTS,
        },
      },
    ],
  },
});
