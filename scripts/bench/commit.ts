// Builds the library or the site as it stood at an earlier commit, for the bench to measure beside this one.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../root.ts';
import { npmCommand } from '../setup/npm.mjs';

const CACHE = join(PROJECT_ROOT, 'node_modules/.cache/voxelith-commits');

function git(...args: string[]): string {
  return execFileSync('git', args, { cwd: PROJECT_ROOT, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function findCommit(revision: string): string {
  try {
    return git('rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`);
  } catch {
    throw new Error(`A commit of this repository is needed, and git does not know "${revision}".`);
  }
}

const PARTS = {
  lib: { script: 'build:lib', entry: 'index.js' },
  site: { script: 'build', entry: 'index.html' },
};

/** Returns its short name, and the folder with that part of its dist. That is built once, with the commit's own packages. */
export function buildCommit(revision: string, part: keyof typeof PARTS): { name: string; folder: string } {
  const hash = findCommit(revision);
  const built = { name: git('rev-parse', '--short', hash), folder: join(CACHE, `${hash}-${part}`) };
  if (existsSync(join(built.folder, PARTS[part].entry))) return built;
  console.error(`Building ${built.name}...`);
  const checkout = mkdtempSync(join(tmpdir(), 'voxelith-commit-'));
  try {
    git('clone', '--quiet', '--shared', '--no-checkout', '.', checkout);
    git('-C', checkout, 'checkout', '--quiet', '--detach', hash);
    const { command, args, shell } = npmCommand(['run', PARTS[part].script]);
    execFileSync(command, args, { cwd: checkout, shell, stdio: ['ignore', 'ignore', 'inherit'] });
    cpSync(join(checkout, 'dist', part), built.folder, { recursive: true });
    return built;
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
}
