import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';

/** All that finding and installing a browser asks of the machine, so that tests can describe other machines. */
export interface Host {
  readonly platform: NodeJS.Platform;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly home: string;
  readonly isRoot: boolean;
  isFile(path: string): boolean;
  /** The names in a folder; none when it cannot be read. */
  list(folder: string): string[];
  /** Runs a command to its end with its output shown, and tells whether it succeeded. */
  run(command: string, args: readonly string[]): boolean;
  log(message: string): void;
}

export const thisHost: Host = {
  platform: process.platform,
  env: process.env,
  home: homedir(),
  isRoot: process.getuid?.() === 0,
  isFile(path) {
    try {
      return statSync(path).isFile();
    } catch {
      return false;
    }
  },
  list(folder) {
    try {
      return readdirSync(folder);
    } catch {
      return [];
    }
  },
  run(command, args) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    return spawnSync(command, args, { env, stdio: ['ignore', 2, 2] }).status === 0;
  },
  log(message) {
    process.stderr.write(`${message}\n`);
  },
};
