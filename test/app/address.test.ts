import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAddress, isLinkToView, parseAddress } from '../../src/app/places/address.ts';

test('reads every parameter', () => {
  const search =
    '?backend=webgl2&preset=hills&seed=a%26b&pos=1,2.5,-3&at=0,0,0&hour=0&distance=65536&quality=low&view=diorama&hud=0';
  expect(parseAddress(search)).toEqual({
    problems: [],
    address: {
      backend: 'webgl2',
      preset: 'hills',
      seed: 'a&b',
      pos: [1, 2.5, -3],
      at: [0, 0, 0],
      hour: 0,
      distance: 65536,
      quality: 'low',
      view: 'diorama',
      hud: '0',
    },
  });
});

test.for([
  ['backend=metal', 'auto, webgpu, webgl2'],
  ['preset=constructor', 'continent, islands'],
  ['pos=1,2', 'three numbers'],
  ['pos=1,,2', 'three numbers'],
  ['at=1e9,0,0', 'within ±67108864'],
  ['hour=', '0 to 24'],
  ['distance=NaN', '16 to 65536'],
])('explains %s and keeps the rest', ([wrong, allowed]) => {
  const { address, problems } = parseAddress(`?${wrong}&seed=7&utm_source=x`);
  expect(address).toEqual({ seed: '7' });
  expect(problems).toHaveLength(1);
  expect(problems[0]).toContain(wrong);
  expect(problems[0]).toContain(allowed);
});

test('reads back what it writes', () => {
  const coordinate = fc.integer({ min: -(2 ** 29), max: 2 ** 29 }).map((eighths) => eighths / 8);
  const address = fc.record({
    seed: fc.string({ unit: 'grapheme' }),
    pos: fc.tuple(coordinate, coordinate, coordinate),
  });
  fc.assert(
    fc.property(address, (given) => {
      expect(parseAddress(formatAddress(given))).toEqual({ address: given, problems: [] });
    }),
    { seed: 1 },
  );
});

test('only an address that names a world or a view keeps the saved world closed', () => {
  expect(isLinkToView({ backend: 'webgl2', quality: 'low', distance: 64, hud: '0' })).toBe(false);
  for (const address of [{ seed: '' }, { hour: 0 }, { pos: [0, 0, 0] as const }])
    expect(isLinkToView(address)).toBe(true);
});
