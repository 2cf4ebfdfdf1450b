import { innerOf } from '../../src/common/handle.ts';
import type { VoxelEngine } from '../../src/engine/engine.ts';
import { createEngine } from '../../src/index.ts';
import { hiddenCanvas } from '../harness/canvas.ts';
import { loadPeers } from '../harness/contestants/peers.ts';
import type { Platform } from '../harness/platform.ts';
import { timeWorkerMessages } from '../harness/probes/worker-tasks.ts';
import type { Automation } from './automation.ts';

function browserName(): string {
  const [, name, version] = /(Firefox|Chrome|Version)\/(\d+)/.exec(navigator.userAgent) ?? [];
  return name ? `${name === 'Version' ? 'Safari' : name} ${version}` : navigator.userAgent;
}

export const BROWSER: Platform = {
  name: browserName(),
  cores: navigator.hardwareConcurrency,
  backends: ['webgpu', 'webgl2'],
  peersWarning: 'This site was built without the peers, so it shows only our own figures.',
  loadPeers,
  timeWorkerMessages,
  threadMs: () => (window as Automation).threadMs?.(),
  compileShaders: (sources) => (window as Automation).compileShaders?.(sources),

  async openSource(size) {
    const { canvas, dispose } = hiddenCanvas(size);
    return { source: { canvas }, dispose };
  },

  // The renderer is an engine's, so a frame's time includes fitting the canvas to the page, as it does for users.
  async openRenderer(size, options) {
    const { canvas, dispose: removeCanvas } = hiddenCanvas(size);
    try {
      const engine = await createEngine({ canvas, autoStart: false, ...options });
      const dispose = (): void => {
        engine.dispose();
        removeCanvas();
      };
      return { renderer: innerOf<VoxelEngine>(engine).renderer, dispose };
    } catch (error) {
      removeCanvas();
      throw error;
    }
  },

  watch(warn, signal) {
    const mindVisibility = (): void => {
      if (document.hidden)
        warn('The tab was hidden during the run. Browsers slow such tabs, so run it again.');
    };
    mindVisibility();
    document.addEventListener('visibilitychange', mindVisibility, { signal });
  },
};
