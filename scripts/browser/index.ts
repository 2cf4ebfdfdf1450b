export { launchChromium, type ChromiumOptions } from './chromium.ts';
export { chromiumFlags, hasGpu, type GpuMode } from './flags.ts';
export { serveBuild, serveProject, type ProjectServer } from './serve.ts';
