import { defineConfig, type PluginOption } from 'vite';
import { chunkGroups } from './scripts/build/chunks.ts';
import { LIBRARY_ENTRIES, PEER } from './scripts/build/entries.ts';
import { packShaders } from './scripts/build/shaders/pack-shaders.ts';
import { shortenMembersPlugin } from './scripts/build/shorten-members.ts';
import { foldLayout } from './scripts/build/fold-layout.ts';
import { shareCode } from './scripts/build/shared-code.ts';
import { tighten } from './scripts/build/tighten.ts';
import { voxelithPlugins } from './scripts/shaders/plugins.ts';

const shortenMembers = shortenMembersPlugin(Object.values(LIBRARY_ENTRIES));
const sourcePlugins = (): PluginOption[] => [...voxelithPlugins(), shortenMembers];
const shared = shareCode([foldLayout(), shortenMembers]);

// Everything but three.js is bundled, workers and assets included, so a consumer has nothing to copy or configure.
export default defineConfig({
  plugins: [shared.library, ...sourcePlugins(), packShaders(), tighten()],
  worker: { plugins: () => [shared.worker(), ...sourcePlugins()] },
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
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      output: {
        codeSplitting: { groups: chunkGroups() },
        minify: true,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});
