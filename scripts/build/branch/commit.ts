// npm warns of a package from git that has to build itself. From a branch that holds it ready built, it runs nothing.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BUILT_BRANCH = 'built';

/** Commits what `npm pack` would hold to the branch. The checkout, its index and its own branch stay as they are. */
export function commitBuilt(root: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'voxelith-built-'));
  const [tree, ref] = [join(folder, 'tree'), `refs/heads/${BUILT_BRANCH}`];
  const options = {
    cwd: root,
    env: { ...process.env, GIT_INDEX_FILE: join(folder, 'index') },
    encoding: 'utf8',
  } as const;
  const git = (...args: string[]): string => execFileSync('git', args, options).trim();
  try {
    const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    for (const path of ['LICENSE', 'README.md', ...manifest.files])
      cpSync(join(root, path), join(tree, path), { recursive: true });
    const shipped = { ...manifest, scripts: undefined, devDependencies: undefined };
    writeFileSync(join(tree, 'package.json'), `${JSON.stringify(shipped, null, 2)}\n`);
    git(`--work-tree=${tree}`, 'add', '--all', '--force');
    const parents =
      spawnSync('git', ['show-ref', '--verify', '--quiet', ref], options).status === 0 ? ['-p', ref] : [];
    const message = `Build ${git('rev-parse', '--short', 'HEAD')}`;
    git('update-ref', ref, git('commit-tree', git('write-tree'), ...parents, '-m', message));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
