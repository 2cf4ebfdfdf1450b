import { expect, it } from 'vitest';
import { QUALITY } from '../../src/renderer/quality.ts';
import { EFFECT_NAMES, resolveEffects } from '../../src/render/look/effects.ts';

const { effects: low } = QUALITY.low;

it('turns every effect off with false, and keeps the level with true', () => {
  expect(EFFECT_NAMES.filter((name) => resolveEffects(low, false)[name].on)).toEqual([]);
  expect(resolveEffects(low, true)).toEqual(low);
});

it('turns an effect on by its settings, and keeps the others', () => {
  expect(low.ssao.on).toBe(false);
  expect(resolveEffects(low, { ssao: { samples: 5 }, fog: false })).toEqual({
    ...low,
    ssao: { ...low.ssao, on: true, samples: 5 },
    fog: { ...low.fog, on: false },
  });
});

it('names a wrong effect or setting, and says what is allowed', () => {
  expect(() => resolveEffects(low, { shadow: true })).toThrow(
    /"shadow"\. Did you mean "shadows"\? Allowed: /,
  );
  expect(() => resolveEffects(low, { ssao: { samples: 99 } })).toThrow(
    'effects.ssao.samples must be a whole number from 2 to 32, but is 99.',
  );
  expect(() => resolveEffects(low, { fog: 'yes' })).toThrow('effects.fog must be true or false');
});
