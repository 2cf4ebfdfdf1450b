import { expect, it } from 'vitest';
import { Weather } from '../../src/render/look/weather.ts';

it('closes the clouds before rain falls, and leaves the ground wet for a while after', () => {
  const weather = new Weather();
  weather.name = 'rain';
  weather.advance(0.5);
  expect(weather).toMatchObject({ clouds: expect.closeTo(0.5), rain: 0, wetness: 0 });
  weather.advance(1);
  expect(weather).toMatchObject({ clouds: 1, rain: 1, wetness: 1, snow: 0 });
  weather.name = 'clear';
  weather.advance(1.1);
  expect([weather.clouds, weather.rain, weather.wetness > 0.5, weather.shows]).toEqual([0, 0, true, true]);
  weather.advance(Infinity);
  expect(weather.shows).toBe(false);
});

it('comes as far in many short steps as in one long one', () => {
  const [short, long] = [new Weather(), new Weather()];
  short.name = long.name = 'snow';
  for (let i = 0; i < 900; i++) short.advance(0.001);
  long.advance(0.9);
  for (const key of ['clouds', 'snow', 'snowCover'])
    expect(Math.abs(short[key] - long[key])).toBeLessThan(0.15);
});
