import type { Host } from '../../scripts/browser/install/host.ts';

interface Machine extends Partial<Pick<Host, 'platform' | 'env' | 'home' | 'isRoot'>> {
  files?: string[];
  /** The files that a command creates. Giving nothing makes it fail. */
  install?: (commandLine: string) => string[] | undefined;
}

/** A machine made of a list of files, which records the commands run on it. */
export function fakeHost({ files = [], install, ...rest }: Machine = {}): Host & { commands: string[] } {
  const present = new Set(files);
  const commands: string[] = [];
  const separator = rest.platform === 'win32' ? '\\' : '/';
  return {
    platform: 'linux',
    env: { PATH: '/usr/local/bin:/usr/bin' },
    home: '/home/user',
    isRoot: false,
    ...rest,
    commands,
    isFile: (path) => present.has(path),
    list(folder) {
      const inside = [...present].filter((path) => path.startsWith(folder + separator));
      return [...new Set(inside.map((path) => path.slice(folder.length + 1).split(separator)[0]))];
    },
    run(command, args) {
      const commandLine = [command, ...args].join(' ');
      commands.push(commandLine);
      const created = install?.(commandLine);
      created?.forEach((path) => present.add(path));
      return created !== undefined;
    },
    log() {},
  };
}
