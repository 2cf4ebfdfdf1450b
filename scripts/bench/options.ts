import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { RunOptions } from '../../bench/harness/run.ts';
import { parseSections, SECTION_TITLES } from '../../bench/harness/sections.ts';

export const USAGE = `Usage: npm run bench -- [OPTIONS]

  --full             more samples, and every section even on a software adapter
  --smoke            tiny scenes, only to see that all of it runs
  --backend NAME     auto (the default), webgpu or webgl2
  --only NAME,...    only these sections
  --json FILE        also write the report there
  --compare FILE     show the change from an earlier report
  --screenshot FILE  save a picture of the finished page
  --headed           open a window
  --no-peers         do not install the peers
  --markdown A,B     run nothing, and write docs/figures.md from those reports

Sections:
${Object.entries(SECTION_TITLES)
  .map(([name, title]) => `  ${name.padEnd(19)}${title}`)
  .join('\n')}`;

const BACKENDS = ['auto', 'webgpu', 'webgl2'] as const;

export interface Options {
  run: RunOptions;
  help: boolean;
  headed: boolean;
  installPeers: boolean;
  /** Absolute paths. */
  json?: string;
  compare?: string;
  screenshot?: string;
  markdown?: string[];
}

/** Paths are taken from `folder`. Throws, naming the mistake. */
export function parseOptions(args: string[], folder: string): Options {
  const [flag, text] = [{ type: 'boolean', default: false }, { type: 'string' }] as const;
  const { values } = parseArgs({
    args,
    options: {
      ...{ full: flag, smoke: flag, headed: flag, help: flag, 'no-peers': flag },
      ...{ backend: text, only: text, json: text, compare: text, screenshot: text, markdown: text },
    },
  });
  const backend = BACKENDS.find((name) => name === (values.backend ?? 'auto'));
  if (!backend)
    throw new Error(`--backend must be one of ${BACKENDS.join(', ')}, but is "${values.backend}".`);
  if (values.full && values.smoke) throw new Error('Give --full or --smoke, not both.');
  const path = (given?: string): string | undefined => (given === undefined ? given : resolve(folder, given));
  return {
    run: {
      mode: values.full ? 'full' : values.smoke ? 'smoke' : 'quick',
      backend,
      only: values.only === undefined ? undefined : parseSections(values.only),
    },
    help: values.help,
    headed: values.headed,
    installPeers: !values['no-peers'],
    json: path(values.json),
    compare: path(values.compare),
    screenshot: path(values.screenshot),
    markdown: values.markdown?.split(',').map((file) => resolve(folder, file)),
  };
}
