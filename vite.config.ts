import { defineConfig } from 'vite';
import { examplesPlugin } from './scripts/build/examples.ts';
import { packShaders } from './scripts/build/shaders/pack-shaders.ts';
import { editorRelay } from './scripts/editor/relay.ts';
import { voxelithPlugins } from './scripts/shaders/plugins.ts';

export default defineConfig({
  base: './',
  plugins: [...voxelithPlugins(), editorRelay(), examplesPlugin(), { ...packShaders(), apply: 'build' }],
  worker: { plugins: voxelithPlugins },
  build: {
    outDir: 'dist/site',
    emptyOutDir: true,
    target: 'es2022',
    rolldownOptions: { input: ['index.html', 'bench/index.html'] },
  },
});
