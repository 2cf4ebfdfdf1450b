import { runBench } from '../harness/run.ts';
import type { Automation } from './automation.ts';

const automation: Automation = window;
automation.runBench = (options) =>
  runBench(options, new AbortController().signal, {
    onStart: () => {},
    onSection: () => {},
    onStatus: (status) => automation.onBenchStatus?.(status),
    onTable: (table, pictures) => {
      automation.onBenchTable?.(table);
      for (const { image } of pictures) {
        const canvas = Object.assign(document.createElement('canvas'), {
          width: image.width,
          height: image.height,
        });
        canvas.getContext('2d')!.putImageData(image, 0, 0);
        document.body.append(canvas);
      }
    },
  });
