import { GLYPHS, MISSING_GLYPH } from './glyphs.ts';

/** Nine rows of glyph, one of shadow and one of space. */
export const LINE_HEIGHT = 11;

// As little-endian RGBA.
const INK = 0xffffffff;
const SHADOW = 0xc0100c08;

const ROWS = new Map(Object.entries(GLYPHS).map(([character, glyph]) => [character, glyph.split(' ')]));
const MISSING_ROWS = MISSING_GLYPH.split(' ');

export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint32Array<ArrayBuffer>;
}

function rowsOf(character: string): string[] {
  return ROWS.get(character) ?? MISSING_ROWS;
}

function widthOf(line: string): number {
  return [...line].reduce((width, character) => width + rowsOf(character)[0].length + 1, 0);
}

/** Breaks at spaces, so that no line but a single word is wider than `maxWidth`. */
function wrap(line: string, maxWidth: number): string[] {
  const [first, ...words] = line.split(' ');
  const lines = [first];
  for (const word of words) {
    const joined = `${lines.at(-1)} ${word}`;
    if (widthOf(joined) <= maxWidth) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

/** White text with a shadow, on nothing. */
export function rasterise(text: string, maxWidth = Infinity): Bitmap {
  const lines = text.split('\n').flatMap((line) => wrap(line, maxWidth));
  const width = Math.max(1, ...lines.map(widthOf));
  const height = lines.length * LINE_HEIGHT - 1;
  const pixels = new Uint32Array(width * height);
  lines.forEach((line, index) => {
    let corner = index * LINE_HEIGHT * width;
    for (const character of line) {
      const rows = rowsOf(character);
      rows.forEach((row, y) => {
        for (let x = row.indexOf('#'); x >= 0; x = row.indexOf('#', x + 1)) {
          pixels[corner + y * width + x] = INK;
          pixels[corner + (y + 1) * width + x + 1] = SHADOW;
        }
      });
      corner += rows[0].length + 1;
    }
  });
  return { width, height, pixels };
}
