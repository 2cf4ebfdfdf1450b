// The entry of the bench in Node. It runs only as the bundle that pack.ts makes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { encode } from 'fast-png';
import type { Picture } from '../../../bench/harness/bench.ts';
import { runBench } from '../../../bench/harness/run.ts';
import { messageOf } from '../../../src/common/check.ts';
import { PACK_USAGE, parseOptions, type Options } from '../options.ts';
import { Terminal } from '../terminal.ts';
import { NODE } from './platform.ts';

async function measure(options: Options): Promise<void> {
  const terminal = new Terminal(options);
  const folder = options.pictures ?? resolve('pictures');
  mkdirSync(folder, { recursive: true });
  let count = 0;

  // The number tells apart pictures with the same caption.
  function writePicture({ caption, image }: Picture): void {
    count++;
    const words = caption.replaceAll(',', '').toLowerCase().match(/\w+/g)!;
    writeFileSync(join(folder, `${[String(count).padStart(2, '0'), ...words].join('-')}.png`), encode(image));
  }

  const report = await runBench(NODE, options.run, new AbortController().signal, {
    onStart() {},
    onStep() {},
    onStatus: terminal.onStatus,
    onTable(table, pictures) {
      terminal.onTable(table);
      pictures.forEach(writePicture);
    },
  });
  terminal.finish(report);
  if (count > 0) console.error(`The pictures are in ${folder}.`);
}

try {
  const options = parseOptions(['--node', ...process.argv.slice(2)], process.cwd());
  if (options.pack || options.markdown) throw new Error('--pack and --markdown need `npm run bench`.');
  if (options.help) console.log(PACK_USAGE);
  else await measure(options);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
