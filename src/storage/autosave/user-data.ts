import { isPlain, messageOf, refuse, tagOf, VoxelithError } from '../../common/check.ts';

type Data = Record<string, unknown>;

/** What the value is, if JSON would turn it into something else or leave it out. */
function lossOf(value: unknown): string | null {
  if (typeof value === 'number') return Number.isFinite(value) ? null : String(value);
  if (value === undefined || value === null || Array.isArray(value) || isPlain(value)) return null;
  return ['String', 'Boolean', 'Number'].includes(tagOf(value)) ? null : `of the type ${tagOf(value)}`;
}

/** `data` as JSON has it, and a sentence on the first value that JSON cannot hold. */
function copy(data: Data): [Data, string | null] {
  const paths = new Map<unknown, string>();
  let loss: string | null = null;
  const text = JSON.stringify(data, function (this: unknown, key, value: unknown) {
    const what = loss === null ? lossOf(value) : null;
    if (what === null && typeof value !== 'object') return value;
    const step = Array.isArray(this) ? `[${key}]` : `.${key}`;
    const path = paths.has(this) ? paths.get(this) + step : 'saves.data';
    paths.set(value, path);
    if (what) loss = `${path} is ${what}, which JSON cannot hold, so it will not come back as it is.`;
    return value;
  });
  const copied: unknown = JSON.parse(text);
  return [isPlain(copied) ? copied : refuse('saves.data', 'a plain object', copied), loss];
}

/** Makes `saves.data` storable. A mistake in it must not cost the edits, so it is reported, once, and not thrown. */
export class UserData {
  private lastGood: Data = {};
  private lastReport: string | null = null;

  constructor(private readonly report: (error: Error) => void) {}

  /** Starts again from the data of a save that has been opened. */
  reset(data: Data): void {
    [this.lastGood, this.lastReport] = [structuredClone(data), null];
  }

  storable(data: Data): Data {
    let problem: string | null;
    let options: ErrorOptions | undefined;
    try {
      [this.lastGood, problem] = copy(data);
    } catch (cause) {
      [problem, options] = [`saves.data is not saved, since it is not JSON: ${messageOf(cause)}`, { cause }];
    }
    const isNews = problem !== this.lastReport;
    this.lastReport = problem;
    if (problem !== null && isNews) this.report(new VoxelithError(problem, options));
    return this.lastGood;
  }
}
