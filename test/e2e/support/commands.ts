import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { freePort, LOOPBACK } from '../../../scripts/browser/free-port.ts';
import { npmCommand } from '../../../scripts/setup/npm.mjs';

/** A user's environment. Vitest's NODE_ENV would spoil a production build, and a git hook's paths a snapshot. */
const userEnv = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_ENV$|VITEST|GIT_(DIR|INDEX_FILE|WORK_TREE)$)/.test(name),
    ),
  );

function start(cwd: string, command: string, args: string[], shell = false) {
  const child = spawn(command, args, { cwd, shell, env: userEnv(), stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const failure = () => new Error(`Failed: ${command} ${args.join(' ')}\n${output}`);
  return { child, closed: once(child, 'close'), failure, output: () => stripVTControlCharacters(output) };
}

/** Runs a command to its end, and gives all that it printed. Rejects with that when it fails. */
export async function run(cwd: string, command: string, args: string[], shell = false) {
  const { closed, failure, output } = start(cwd, command, args, shell);
  const [code] = await closed;
  if (code !== 0) throw failure();
  return output();
}

export function npm(cwd: string, ...npmArgs: string[]) {
  const { command, args, shell } = npmCommand([...npmArgs, '--prefer-offline', '--no-audit', '--no-fund']);
  return run(cwd, command, args, shell);
}

const viteScript = (project: string) => join(project, 'node_modules/vite/bin/vite.js');

export function viteBuild(project: string, base: string) {
  return run(project, process.execPath, [viteScript(project), 'build', '--base', base]);
}

/** Runs a project's own `vite dev` or `vite preview` for as long as `use` takes. */
export async function withViteServer<T>(project: string, args: string[], use: (url: string) => Promise<T>) {
  const address = ['--host', LOOPBACK, '--port', String(await freePort())];
  const { child, closed, failure, output } = start(project, process.execPath, [
    viteScript(project),
    ...args,
    ...address,
  ]);
  try {
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout.on('data', () => {
        const printed = /Local:\s+(http\S+)\s/.exec(output());
        if (printed) resolve(printed[1]);
      });
      closed.then(() => reject(failure()), reject);
    });
    return await use(url);
  } finally {
    child.kill();
    await closed;
  }
}
