export const WEATHERS = ['clear', 'rain', 'snow'] as const;
export type WeatherName = (typeof WEATHERS)[number];

/** Nothing falls until the clouds have closed this far. */
const FIRST_FALL = 0.6;
/** In lengths of a change: how long the ground takes to get wet or white, and to be as it was. */
const [SOAKING, DRYING] = [0.75, 3];

function toward(value: number, aim: number, step: number): number {
  return value + Math.min(Math.max(aim - value, -step), step);
}

/** The weather that was asked for, and how far it has come. All numbers run from 0 to 1. */
export class Weather {
  name: WeatherName = 'clear';
  clouds = 0;
  rain = 0;
  snow = 0;
  wetness = 0;
  snowCover = 0;

  get shows(): boolean {
    return this.name !== 'clear' || this.clouds + this.wetness + this.snowCover > 0;
  }

  /** By a share of the time that a change takes. Long steps are cut up, so that their length changes little. */
  advance(share: number): void {
    const steps = Math.ceil(Math.min(share, 2 * DRYING) * 20);
    for (let i = 0; i < steps && this.shows; i++) this.step(Math.min(share, 2 * DRYING) / steps);
  }

  private step(share: number): void {
    const { name } = this;
    const falling = Math.max(this.clouds - FIRST_FALL, 0) / (1 - FIRST_FALL);
    const fallStep = share / (1 - FIRST_FALL);
    this.clouds = toward(this.clouds, Number(name !== 'clear'), share);
    this.rain = toward(this.rain, name === 'rain' ? falling : 0, fallStep);
    this.snow = toward(this.snow, name === 'snow' ? falling : 0, fallStep);
    this.wetness = toward(this.wetness, Number(this.rain > 0), share / (this.rain > 0 ? SOAKING : DRYING));
    this.snowCover = toward(
      this.snowCover,
      Number(this.snow > 0),
      share / (this.snow > 0 ? SOAKING : DRYING),
    );
  }
}
