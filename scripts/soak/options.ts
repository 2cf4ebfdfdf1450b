import { parseArgs } from 'node:util';

export const USAGE = `Usage: npm run soak -- [OPTIONS]

  --backend NAME  webgpu or webgl2; by default one and then the other
  --minutes N     on each back end; 30 by default
  --seed N        of the world and of the actions; 1 by default
  --size WxH      the largest window; 320x180 by default`;

const BACKENDS = ['webgpu', 'webgl2'] as const;

export interface Run {
  backend: (typeof BACKENDS)[number];
  minutes: number;
  seed: number;
  width: number;
  height: number;
}

/** One run for each back end, or none if help was asked for. Throws, naming the mistake. */
export function parseRuns(args: string[]): Run[] {
  const { values } = parseArgs({
    args,
    options: {
      backend: { type: 'string' },
      minutes: { type: 'string', default: '30' },
      seed: { type: 'string', default: '1' },
      size: { type: 'string', default: '320x180' },
      help: { type: 'boolean' },
    },
  });
  const check = (isRight: boolean, name: keyof typeof values, wanted: string): void => {
    if (!isRight) throw new Error(`--${name} must be ${wanted}, but is "${values[name]}".`);
  };
  const backends = BACKENDS.filter((name) => name === (values.backend ?? name));
  const [minutes, seed] = [Number(values.minutes), Number(values.seed)];
  const [width, height] = values.size.split('x').map(Number);
  check(backends.length > 0, 'backend', BACKENDS.join(' or '));
  check(minutes > 0 && minutes < Infinity, 'minutes', 'a number above 0');
  check(/^\d{1,9}$/.test(values.seed), 'seed', 'a whole number of up to nine digits');
  check(/^\d+x\d+$/.test(values.size) && width >= 160 && height >= 90, 'size', '160x90 or larger');
  return values.help ? [] : backends.map((backend) => ({ backend, minutes, seed, width, height }));
}
