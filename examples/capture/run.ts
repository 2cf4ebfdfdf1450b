// Writes a picture with no window and no GPU: npx tsx examples/capture/run.ts picture.png
import { writeFileSync } from 'node:fs';
import { launchChromium, serveProject } from '../../scripts/browser/index.ts';
import { takePicture } from './picture.ts';

const [server, browser] = await Promise.all([serveProject(), launchChromium({ gpu: 'no-webgpu' })]);
try {
  writeFileSync(
    process.argv[2] ?? 'picture.png',
    await takePicture(browser, `${server.url}examples/capture/`, 960, 540),
  );
} finally {
  await Promise.all([browser.close(), server.close()]);
}
