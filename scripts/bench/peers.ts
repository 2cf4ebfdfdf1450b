import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { PROJECT_ROOT } from '../root.ts';
import { ensureDependencies } from '../setup/dependencies.mjs';

const PEERS = join(PROJECT_ROOT, 'bench/peers');
/** Where bench/harness/contestants/peers.ts looks. Inside node_modules, no tool of the project sees it. */
const BUNDLE = join(PEERS, 'node_modules/.bundle');

function sourceHash(): string {
  const hash = createHash('sha256').update(readFileSync(join(PROJECT_ROOT, 'src/constants.ts')));
  for (const folder of [PEERS, join(PEERS, 'stubs')]) {
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isFile()) hash.update(readFileSync(join(folder, entry.name)));
  }
  return hash.digest('hex');
}

/** Whether a build of the site would include the peers. */
export function hasPeers(): boolean {
  return existsSync(join(BUNDLE, 'peers.js'));
}

/** Installs the peers and bundles them into one module, unless that is done. The site then includes it. */
export async function ensurePeers(): Promise<void> {
  ensureDependencies(PEERS);
  const stamp = join(BUNDLE, 'sources.sha256');
  const hash = sourceHash();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  console.error('Bundling the peers...');
  await build({
    configFile: false,
    root: PEERS,
    logLevel: 'error',
    define: { global: 'globalThis' },
    resolve: { alias: { buffer: join(PEERS, 'stubs/buffer.js'), 'aabb-3d': join(PEERS, 'stubs/aabb.cjs') } },
    build: {
      outDir: BUNDLE,
      emptyOutDir: true,
      target: 'es2022',
      // ao-mesher builds its inner loop from the source text of its own functions.
      minify: false,
      lib: { entry: join(PEERS, 'index.js'), formats: ['es'], fileName: () => 'peers.js' },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  });
  writeFileSync(stamp, hash);
}
