// @ts-check
// npm runs `prepare` after the project's own install, and also on the clone it makes when someone installs
// Voxelith from a git URL. Only the clone needs the library built. `npm pack` builds through `prepack`,
// and leaves this script out of the packed package.json, since npm would warn of it though it never runs.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { npmCommand } from './npm.mjs';

const root = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));
const startedIn = realpathSync(process.env.npm_config_local_prefix ?? process.env.INIT_CWD ?? root);
const isOwnCommand = (startedIn + sep).startsWith(root + sep);

if (!isOwnCommand) {
  const { command, args, shell } = npmCommand(['run', 'build:lib']);
  process.exitCode = spawnSync(command, args, { cwd: root, shell, stdio: 'inherit' }).status ?? 1;
}
