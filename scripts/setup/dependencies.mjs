// @ts-check
// Runs before anything is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npmCommand } from './npm.mjs';

/** @param {string} path */
function readJson(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}

/**
 * The direct dependencies of the package at `root` that are absent or differ from its lock file.
 *
 * @param {string} root
 * @returns {string[]}
 */
export function staleDependencies(root) {
  const manifest = readJson(join(root, 'package.json'));
  const names = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  // npm writes this file last, so an install without it was interrupted.
  if (!existsSync(join(root, 'node_modules', '.package-lock.json'))) return names;

  const locked = readJson(join(root, 'package-lock.json'))?.packages ?? {};
  return names.filter((name) => {
    const installed = readJson(join(root, 'node_modules', name, 'package.json'))?.version;
    const wanted = locked[`node_modules/${name}`]?.version ?? installed;
    return installed === undefined || installed !== wanted;
  });
}

/**
 * Installs the dependencies of the package at `root` unless they are in place. Changes no tracked file.
 *
 * @param {string} root
 */
export function ensureDependencies(root) {
  if (staleDependencies(root).length === 0) return;
  console.error('Installing dependencies...');
  const { command, args, shell } = npmCommand([
    'install',
    '--include=dev',
    '--no-save',
    '--no-audit',
    '--no-fund',
    // Some tools ask for a newer Node than they need, and npm's warnings of it read like a failure.
    '--loglevel=error',
  ]);
  // npm's report goes to stderr, which leaves stdout to the command that was asked for.
  const { status } = spawnSync(command, args, { cwd: root, shell, stdio: ['ignore', 2, 2] });
  if (status !== 0)
    throw new Error(`Could not install the dependencies. Run "npm install" in ${root} to see why.`);
}
