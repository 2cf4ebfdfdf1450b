import type { Host } from './host.ts';

/** Installs Debian packages. False, with nothing run, unless this is root on Debian or a relative of it. */
export function installWithApt(host: Host, packages: readonly string[]): boolean {
  if (host.platform !== 'linux' || !host.isRoot || !host.isFile('/etc/debian_version')) return false;
  host.log(`Installing ${packages.join(', ')} with apt...`);
  // One unreachable source fails the update and may still leave the lists that matter.
  host.run('apt-get', ['update', '-qq']);
  return host.run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages]);
}
