import { spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { thisHost, type Host } from './install/host.ts';
import { findOnPath } from './install/programs.ts';

/** Somewhere for a browser to open a window. Firefox has no WebGL without one, and WebKitGTK does not start. */
export interface Display {
  /** The environment in which to start the browser. */
  readonly env: NodeJS.ProcessEnv;
  close(): void;
}

export function canOpenWindows(host: Host = thisHost): boolean {
  return (
    host.platform !== 'linux' ||
    !!(findOnPath(host, ['Xvfb']) || host.env.DISPLAY || host.env.WAYLAND_DISPLAY)
  );
}

/** A virtual X display where Xvfb is installed, otherwise the user's desktop. */
export async function openDisplay(): Promise<Display> {
  const xvfb = process.platform === 'linux' && findOnPath(thisHost, ['Xvfb']);
  if (!xvfb) return { env: process.env, close() {} };

  // Xvfb picks a free display and writes its number to descriptor 3 once it is ready.
  const server = spawn(xvfb, ['-displayfd', '3', '-screen', '0', '1024x768x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const number = await new Promise<string>((resolve, reject) => {
    (server.stdio[3] as Readable).once('data', (data) => resolve(String(data).trim()));
    server.once('error', reject);
    server.once('exit', (code) =>
      reject(new Error(`Xvfb exited with code ${code} before opening a display.`)),
    );
  });
  const env: NodeJS.ProcessEnv = { ...process.env, DISPLAY: `:${number}`, GDK_BACKEND: 'x11' };
  delete env.WAYLAND_DISPLAY;
  return { env, close: () => void server.kill() };
}
