import type { Engine } from '../index.ts';
import { backendTitle } from './status.ts';

const KEPT_ERRORS = 20;

function section(title: string, lines: string[]): string {
  return [`${title}:`, ...lines.map((line) => `  ${line}`)].join('\n');
}

/** What a bug report needs. It holds nothing of the visitor's blocks or saves. */
export class Diagnostics {
  private readonly errors: string[] = [];

  constructor(private readonly engine: Engine) {
    engine.on('error', (error) => this.note(error));
    engine.on('lost', ({ reason }) => this.note(`Device lost: ${reason}`));
    addEventListener('error', ({ error, message }) => this.note(error ?? message));
    addEventListener('unhandledrejection', ({ reason }) => this.note(reason));
  }

  text(): string {
    const { engine, errors } = this;
    const { adapter, software, limits, selfCheck, passMs, ...stats } = engine.stats();
    const { preset, seed } = engine.world.config;
    const passes = Object.entries(passMs ?? {}).map(([name, ms]) => `${name} ${ms.toFixed(2)}`);
    const listed = (values: object): string[] =>
      Object.entries(values).map(
        ([name, value]) => `${name} ${typeof value === 'number' ? +value.toFixed(2) : value}`,
      );
    return [
      'Voxelith diagnostics',
      `Browser: ${navigator.userAgent}`,
      `Back end: ${backendTitle(engine)}. ${engine.backendReason}`,
      `Adapter: ${adapter}${software ? ' (software)' : ''}`,
      `Self-check: ${selfCheck}`,
      `World: ${preset}, seed ${seed}, seen from ${engine.camera.position.map(Math.round).join(', ')}`,
      `Settings: ${JSON.stringify(engine.settings)}, display pixel ratio ${devicePixelRatio}`,
      section('Errors', errors.length > 0 ? errors : ['none']),
      section('GPU time of each pass, in ms', passMs ? passes : ['this browser has no GPU clock']),
      section('Frame', listed(stats)),
      section('Limits', listed(limits)),
    ].join('\n');
  }

  /** The first errors are kept, since later ones mostly follow from them. */
  private note(error: unknown): void {
    if (this.errors.length < KEPT_ERRORS)
      this.errors.push(`at ${Math.round(performance.now() / 1000)} s: ${error}`);
  }
}
