// Ships in the library: the text of every shader, which arrives with the back end that needs it.
import type { Field, StructLayout } from '../../../src/backend/program.ts';

/** Those of each language that a back end has loaded, and of each chunk by its folded text. */
const texts: Record<string, string[] | undefined> = {};

/** Undoes `foldRepeats`. Shaders are ASCII. */
export function unfold(folded: string, base = ''): string {
  // Slicing a text as it grows would copy all of it each time.
  const encoder = new TextEncoder();
  const bytes = [...encoder.encode(base)];
  folded.split('`').forEach((part, i) => {
    if (i % 2 === 0) for (const byte of encoder.encode(part)) bytes.push(byte);
    else {
      const [start, length] = part.split(' ').map((digits) => parseInt(digits, 36));
      for (let at = start; at < start + length; at++) bytes.push(bytes[at]);
    }
  });
  return new TextDecoder().decode(new Uint8Array(bytes)).slice(base.length);
}

export function loadTexts(language: string, folded: string): void {
  texts[language] = unfold(folded).split('$');
}

/** Of those that a back end has loaded, or of a chunk's own `folded` ones. Undefined until that back end has. */
export function textOf(language: string, index: number, folded?: string): string | undefined {
  const loaded = texts[language];
  return (folded && loaded ? (texts[folded] ??= unfold(folded, loaded.join('$')).split('$')) : loaded)?.[index];
}

/** Each program has its vertex stage, and then its fragment stage. */
export function glslOf(index: number, folded?: string): string | undefined {
  return textOf('glsl', index, folded)?.replace(/@(\d+)/g, `_group_0_binding_$1_${index % 2 ? 'f' : 'v'}s`);
}

/** From the bytes of a struct, and then the name, word and scalar of each field, joined by hyphens. */
export function layoutOf(text: string): StructLayout {
  const [bytes, ...list] = text.split('-');
  const fields: StructLayout['fields'] = {};
  for (let at = 0; at < list.length; at += 3)
    fields[list[at]] = { word: Number(list[at + 1]), scalar: list[at + 2] as Field['scalar'] };
  return { bytes: Number(bytes), fields };
}
