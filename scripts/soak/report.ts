import { MIN_SAMPLES, SLACK, trendOf, type Measure, type Sample } from './growth.ts';

/** What Chromium itself says when a device is taken away. */
const LOSS_MESSAGE =
  /^warn: (WebGL: CONTEXT_LOST_WEBGL|A valid external Instance reference no longer exists)/;
/** A driver's hint at the readback that `capture()` and `settled()` make on WebGL2, which the checks call. */
const READBACK_HINT = /Performance.*GPU stall due to ReadPixels/;

function format(measure: Measure, value: number): string {
  return measure.endsWith('Bytes') ? `${(value / 1e6).toFixed(2)} MB` : String(value);
}

/** Counts what was done, and prints what went wrong as it happens. */
export class Report {
  adapter = 'no adapter';
  /** What is being done, for a failure to name. */
  step = 'the start';
  isLosingGpu = false;
  private isGrowthJudged = true;
  private readonly counts = new Map<string, number>();
  private readonly failures = new Map<string, number>();

  get hasFailed(): boolean {
    return this.failures.size > 0;
  }

  count(name: string, amount = 1): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + amount);
  }

  fail(check: string, detail: string): void {
    const times = (this.failures.get(check) ?? 0) + 1;
    this.failures.set(check, times);
    if (times <= 5) console.log(`FAILED in ${this.step}: ${check}: ${detail}`);
  }

  hearProblem(text: string): void {
    if (READBACK_HINT.test(text)) this.count('hints at a readback, let pass');
    else if (!(this.isLosingGpu && LOSS_MESSAGE.test(text))) this.fail('error or warning', text);
  }

  printSample(title: string, sample: Sample): void {
    const values = Object.entries(sample).map(([name, value]) => `${name} ${format(name as Measure, value)}`);
    console.log(`${title}: ${values.join(', ')}`);
  }

  judgeGrowth(samples: readonly Sample[]): void {
    for (const measure of Object.keys(SLACK) as Measure[]) {
      const trend = trendOf(
        samples.map((sample) => sample[measure]),
        SLACK[measure],
      );
      if (!trend) return void (this.isGrowthJudged = false);
      const floors = trend.floors.map((floor) => format(measure, floor)).join(', ');
      console.log(`  ${measure.padEnd(16)}${trend.verdict.padEnd(12)}${floors}`);
      if (trend.verdict === 'grows') this.fail(`growth of ${measure}`, floors);
    }
  }

  printSummary(title: string): void {
    for (const [name, count] of [...this.counts].sort())
      console.log(`${count.toFixed().padStart(9)}  ${name}`);
    const failures = [...this.failures].map(([check, times]) => `${check} (${times})`).join(', ');
    if (!this.isGrowthJudged)
      console.log(`Growth is NOT JUDGED: that takes ${MIN_SAMPLES} rounds in each part.`);
    console.log(`${title} on ${this.adapter}: ${failures ? `FAILED: ${failures}` : 'passed'}`);
  }
}
