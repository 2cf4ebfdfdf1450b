import { defineConfig } from 'vite';
import { LIBRARY_ENTRIES, PEER } from './scripts/build/entries.ts';
import { packShaders } from './scripts/build/pack-shaders.ts';
import { shortenMembersPlugin } from './scripts/build/shorten-members.ts';
import { voxelithPlugins } from './scripts/shaders/plugins.ts';

/** Many small chunks compress badly. So what the core always loads is joined, apart from what other entries share. */
const GROUPS = Object.entries({
  check: /src[\\/](common[\\/]|constants)/,
  'atlas-pixels': /atlas\.png/,
  blocks: /src[\\/]blocks[\\/]|atlas\.json/,
  core: /src[\\/](backend|entities|meshing|render|renderer(?!.index)|streaming|terrain|voxel|world)[\\/]|\.wgsl|voxelith-layout|shader-texts/,
}).map(([name, test]) => ({ name, test, tags: ['$initial' as const] }));

const shortenMembers = shortenMembersPlugin(Object.values(LIBRARY_ENTRIES));
const sourcePlugins = () => [...voxelithPlugins(), shortenMembers];

// Everything but three.js is bundled, workers and assets included, so a consumer has nothing to copy or configure.
export default defineConfig({
  plugins: [...sourcePlugins(), packShaders()],
  worker: { plugins: sourcePlugins },
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    target: 'es2022',
    lib: { entry: LIBRARY_ENTRIES, formats: ['es'] },
    // The licences of bundled packages travel with their code.
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    // Library mode would otherwise keep the white space.
    rolldownOptions: {
      external: PEER,
      output: {
        codeSplitting: { groups: GROUPS },
        minify: true,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});
