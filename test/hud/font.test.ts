import { expect, test } from 'vitest';
import { LINE_HEIGHT, rasterise } from '../../src/hud/text/font.ts';
import { GLYPHS, MISSING_GLYPH } from '../../src/hud/text/glyphs.ts';

const inkOf = (text: string) => {
  const { width, pixels } = rasterise(text);
  return [...pixels]
    .map((pixel) => (pixel === 0xffffffff ? '#' : '.'))
    .join('')
    .match(RegExp(`.{${width}}`, 'g'))!;
};

test('every printable ASCII character has a well-formed glyph of its own', () => {
  for (let code = 32; code < 127; code++) expect(GLYPHS).toHaveProperty([String.fromCharCode(code)]);
  const glyphs = [...Object.values(GLYPHS), MISSING_GLYPH];
  expect(new Set(glyphs).size).toBe(glyphs.length);
  for (const glyph of glyphs)
    expect(glyph).toMatch(RegExp(`^([#.]{${glyph.split(' ')[0].length}}( |$)){1,9}$`));
});

test('glyphs stand one pixel apart, and an unknown character is one box', () => {
  expect(inkOf('Hi').slice(0, 4)).toEqual(['#...#.#.', '#...#...', '#...#.#.', '#####.#.']);
  expect(inkOf('😀')[0]).toBe('####.');
});

test('long lines break at spaces', () => {
  const { width, height } = rasterise('one two three four\nfive', 45);
  expect(width).toBeLessThanOrEqual(45);
  expect(height).toBe(3 * LINE_HEIGHT - 1);
});
