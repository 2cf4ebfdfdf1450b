// Draws frames in WebKitGTK, which shares Safari's engine, and checks them as the Firefox test does.
import { spawn } from 'node:child_process';
import { installWithApt } from './install/apt.ts';
import { canOpenWindows, openDisplay } from './display.ts';
import {
  FRAME_CHECK_PAGE,
  frameCheckExpression,
  frameProblems,
  type FrameReport,
} from './frame-check/report.ts';
import { freePort, LOOPBACK } from './free-port.ts';
import { thisHost } from './install/host.ts';
import { findOnPath } from './install/programs.ts';
import { serveProject } from './serve.ts';
import { openSession, type WebDriverSession } from './webdriver.ts';

const DEBIAN_PACKAGES = ['webkit2gtk-driver', 'xvfb', 'libgl1-mesa-dri'];

function ensureDriver(): string {
  const find = (): string | undefined =>
    canOpenWindows() ? findOnPath(thisHost, ['WebKitWebDriver']) : undefined;
  const path = find() ?? (installWithApt(thisHost, DEBIAN_PACKAGES) ? find() : undefined);
  if (path) return path;
  throw new Error(
    `This needs WebKitWebDriver and a display. On Debian: sudo apt-get install ${DEBIAN_PACKAGES.join(' ')}`,
  );
}

/** Prints a line for each back end, and tells whether all that this WebKit has drew correctly. */
async function checkBackends(session: WebDriverSession): Promise<boolean> {
  const hasWebGpu = await session.evaluate<boolean>('navigator.gpu?.requestAdapter().then(Boolean) ?? false');
  let passed = true;
  for (const backend of ['webgl2', 'webgpu'] as const) {
    if (backend === 'webgpu' && !hasWebGpu) {
      console.log(`${session.browser}, webgpu: not run, the browser offers no adapter`);
      continue;
    }
    const report = await session.evaluate<FrameReport>(frameCheckExpression(backend));
    const problems = frameProblems(report, backend);
    const agreeing = report.compared - report.mismatches.length;
    const success = `ok, ${agreeing} of ${report.compared} normals agree with rays, ${report.colours} colours`;
    console.log(
      `${session.browser}, ${backend}: ${problems.length > 0 ? `FAILED: ${problems.join('; ')}` : success}`,
    );
    passed &&= problems.length === 0;
  }
  return passed;
}

const cleanUps: (() => unknown)[] = [];
try {
  const driverPath = ensureDriver();
  const server = await serveProject();
  cleanUps.push(server.close);
  const display = await openDisplay();
  cleanUps.push(display.close);
  const port = await freePort();
  const driver = spawn(driverPath, [`--host=${LOOPBACK}`, `--port=${port}`], {
    env: display.env,
    stdio: 'ignore',
  });
  cleanUps.push(() => driver.kill());
  const session = await openSession(`http://${LOOPBACK}:${port}`);
  cleanUps.push(session.close);

  await session.goto(server.url + FRAME_CHECK_PAGE);
  process.exitCode = (await checkBackends(session)) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  // A crashed browser fails to close, which must not leave the rest running.
  for (const cleanUp of cleanUps.reverse()) await Promise.resolve(cleanUp()).catch(console.error);
}
