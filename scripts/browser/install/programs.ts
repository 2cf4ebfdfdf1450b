import { posix, win32 } from 'node:path';
import type { Host } from './host.ts';

/** Joins a path by the rules of the host's platform. */
export function joinPath(host: Host, ...parts: string[]): string {
  return (host.platform === 'win32' ? win32 : posix).join(...parts);
}

/** The first of `names` that is a program on PATH. */
export function findOnPath(host: Host, names: readonly string[]): string | undefined {
  const [delimiter, suffix] = host.platform === 'win32' ? [';', '.exe'] : [':', ''];
  const folders = (host.env.PATH ?? host.env.Path ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => joinPath(host, folder, name + suffix)))
    .find((path) => host.isFile(path));
}

/**
 * The program that an environment variable names, by path or by its name on PATH. A setting that names
 * nothing throws, because quietly using another browser would mislead.
 */
export function findBySetting(host: Host, variable: string): string | undefined {
  const value = host.env[variable];
  if (!value) return undefined;
  const path = host.isFile(value) ? value : findOnPath(host, [value]);
  if (!path) throw new Error(`${variable} is "${value}", which is neither a file nor a program on PATH.`);
  return path;
}

/** Where an application may be installed, given its path below each platform's applications folders. */
export function applicationPaths(
  host: Host,
  paths: { darwin: string[]; win32: string[]; linux: string[] },
): string[] {
  const below = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? [joinPath(host, folder, name)] : [])));
  const { env } = host;
  switch (host.platform) {
    case 'darwin':
      return below(['/Applications', joinPath(host, host.home, 'Applications')], paths.darwin);
    case 'win32':
      return below([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], paths.win32);
    default:
      return paths.linux;
  }
}
