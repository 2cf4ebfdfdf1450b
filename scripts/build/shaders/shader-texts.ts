// Ships in the library: the text of every shader, which arrives with the back end that needs it.
import type { Field, StructLayout } from '../../../src/backend/program.ts';

const texts: Record<string, string[]> = { wgsl: [], glsl: [] };

/** Undoes `foldRepeats`. */
export function unfold(folded: string): string {
  // Slicing a text as it grows would copy all of it each time.
  const [encoder, parts] = [new TextEncoder(), folded.split('`')];
  const bytes: number[] = [];
  parts.forEach((part, i) => {
    if (i % 2 === 0) for (const byte of encoder.encode(part)) bytes.push(byte);
    else {
      const [start, length] = part.split(' ').map((digits) => parseInt(digits, 36));
      for (let at = start; at < start + length; at++) bytes.push(bytes[at]);
    }
  });
  return new TextDecoder().decode(Uint8Array.from(bytes));
}

export function loadTexts(language: string, folded: string): void {
  texts[language] = unfold(folded).split('$');
}

/** Of those that a back end has loaded, or of a chunk's own `folded` ones. */
export function textOf(language: string, index: number, folded?: string): string | undefined {
  return (folded ? (texts[folded] ??= unfold(folded).split('$')) : texts[language])[index];
}

/** From the bytes of a struct, and then the name, word and scalar of each field, joined by hyphens. */
export function layoutOf(text: string): StructLayout {
  const [bytes, ...list] = text.split('-');
  const fields: StructLayout['fields'] = {};
  for (let at = 0; at < list.length; at += 3)
    fields[list[at]] = { word: Number(list[at + 1]), scalar: list[at + 2] as Field['scalar'] };
  return { bytes: Number(bytes), fields };
}
