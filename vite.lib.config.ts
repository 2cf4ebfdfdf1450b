import { defineConfig } from 'vite';
import { libraryEntries } from './scripts/build/entries.ts';
import { voxelithPlugins } from './scripts/shaders/plugins.ts';

// Everything is bundled, workers and assets included, so a consumer has nothing to copy or configure.
export default defineConfig({
  plugins: voxelithPlugins(),
  worker: { plugins: voxelithPlugins },
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    target: 'es2022',
    lib: { entry: libraryEntries(), formats: ['es'] },
    // The licences of bundled packages travel with their code.
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    // Library mode would otherwise keep the white space.
    rolldownOptions: {
      output: { minify: true, entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
