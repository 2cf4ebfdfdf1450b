import { defineConfig } from 'vite';
import { voxelithPlugins } from './scripts/shaders/plugins.ts';

export default defineConfig({
  base: './',
  plugins: voxelithPlugins(),
  worker: { plugins: voxelithPlugins },
  build: {
    outDir: 'dist/site',
    emptyOutDir: true,
    target: 'es2022',
    rolldownOptions: { input: ['index.html', 'bench/index.html'] },
  },
});
