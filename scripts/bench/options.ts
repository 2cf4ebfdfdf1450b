import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { RunOptions } from '../../bench/harness/run.ts';
import { parseSections, SECTION_TITLES } from '../../bench/harness/sections.ts';

const SHARED_OPTIONS = `  --full             more samples, and every section even on a software adapter
  --smoke            tiny scenes, only to see that all of it runs
  --only NAME,...    only these sections
  --json FILE        also write the report there
  --compare FILE     show the change from an earlier report`;

const SECTIONS = `Sections:
${Object.entries(SECTION_TITLES)
  .map(([name, title]) => `  ${name.padEnd(19)}${title}`)
  .join('\n')}`;

export const USAGE = `Usage: npm run bench -- [OPTIONS]

${SHARED_OPTIONS}
  --backend NAME     auto (the default), webgpu or webgl2
  --against COMMIT   also build that commit, and measure it in turns in commit, streaming, edits and steadiness
  --jar FILE         your own client jar of Minecraft, for the section minecraft
  --build FILE       a schematic to mesh with it
  --region FILE      a full region of a Minecraft world, for the section worlds
  --screenshot FILE  save a picture of the finished page
  --headed           open a window
  --no-peers         do not install the peers
  --node             run in Node on Dawn, with no browser and no peers
  --pictures FOLDER  with --node, where the sections' pictures go (default: shots/bench)
  --pack FOLDER      run nothing, and write a --node bench there that needs only Node
  --markdown A,B     run nothing, and write docs/figures.md from those reports

${SECTIONS}`;

export const PACK_USAGE = `Usage: node bench.mjs [OPTIONS]

${SHARED_OPTIONS}
  --pictures FOLDER  where the sections' pictures go (default: pictures)

${SECTIONS}`;

const BACKENDS = ['auto', 'webgpu', 'webgl2'] as const;

export interface Options {
  run: RunOptions;
  help: boolean;
  headed: boolean;
  installPeers: boolean;
  node: boolean;
  against?: string;
  /** Absolute paths. */
  jar?: string;
  region?: string;
  build?: string;
  json?: string;
  compare?: string;
  screenshot?: string;
  pictures?: string;
  pack?: string;
  markdown?: string[];
}

/** Paths are taken from `folder`. Throws, naming the mistake. */
export function parseOptions(args: string[], folder: string): Options {
  const [flag, text] = [{ type: 'boolean', default: false }, { type: 'string' }] as const;
  const { values } = parseArgs({
    args,
    options: {
      ...{ full: flag, smoke: flag, headed: flag, help: flag, 'no-peers': flag, node: flag },
      ...{ backend: text, only: text, json: text, compare: text, screenshot: text, markdown: text },
      ...{ pictures: text, pack: text, against: text, jar: text, build: text, region: text },
    },
  });
  const backend = BACKENDS.find((name) => name === (values.backend ?? 'auto'));
  if (!backend)
    throw new Error(`--backend must be one of ${BACKENDS.join(', ')}, but is "${values.backend}".`);
  if (values.full && values.smoke) throw new Error('Give --full or --smoke, not both.');
  if (values.node && backend === 'webgl2') throw new Error('Node has no WebGL2: --node runs on WebGPU.');
  if (values.node && (values.headed || values.screenshot))
    throw new Error('--node opens no page, so it takes neither --headed nor --screenshot.');
  const inBrowser = (['jar', 'region', 'against'] as const).find((name) => values[name]);
  if (values.node && inBrowser)
    throw new Error(`--${inBrowser} needs a browser, so it does not go with --node.`);
  if (values.build && !values.jar) throw new Error('--build needs --jar.');
  if (!values.node && values.pictures) throw new Error('--pictures needs --node.');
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
    node: values.node,
    against: values.against,
    pictures: path(values.pictures),
    pack: path(values.pack),
    jar: path(values.jar),
    build: path(values.build),
    region: path(values.region),
    json: path(values.json),
    compare: path(values.compare),
    screenshot: path(values.screenshot),
    markdown: values.markdown?.split(',').map((file) => resolve(folder, file)),
  };
}
