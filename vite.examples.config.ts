// Adds the gallery and its examples to the built site. They take the library from dist/lib, as a user's project would.
import { defineConfig } from 'vite';
import { EXAMPLES } from './examples/gallery/cards.ts';

const pages = EXAMPLES.filter(({ command }) => !command).map(({ folder }) => `examples/${folder}/index.html`);

export default defineConfig({
  base: './',
  build: {
    outDir: 'dist/site',
    assetsDir: 'examples/assets',
    emptyOutDir: false,
    target: 'es2022',
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: { input: ['examples/index.html', ...pages] },
  },
  worker: { format: 'es' },
});
