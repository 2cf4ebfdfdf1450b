// Ships in the library: the text of every shader, which arrives with the back end that needs it.
import type { Field, Kernel, RenderProgram, StructLayout } from '../../../src/backend/program.ts';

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
function textOf(language: string, index: number, folded?: string): string | undefined {
  const loaded = texts[language];
  return (folded && loaded ? (texts[folded] ??= unfold(folded, loaded.join('$')).split('$')) : loaded)?.[
    index
  ];
}

export function kernelOf(
  label: string,
  bindings: Kernel['bindings'],
  structs: Kernel['structs'],
  index: number,
  folded?: string,
): Kernel {
  return {
    label,
    bindings,
    structs,
    get wgsl() {
      return textOf('wgsl', index, folded)!;
    },
  };
}

/** `more` are the bindings that only its GLSL has. `index` is that of the vertex stage, which the other follows. */
export function programOf(
  kernel: Kernel,
  variantMask: number,
  isLean: boolean,
  more: Kernel['bindings'],
  index: number,
  folded?: string,
): RenderProgram {
  const stage = (offset: number, suffix: string): string =>
    textOf('glsl', index + offset, folded)?.replace(/@(\d+)/g, `_group_0_binding_$1_${suffix}`) ?? '';
  const glsl = {
    bindings: { ...kernel.bindings, ...more },
    structs: kernel.structs,
    get vertex() {
      return stage(0, 'vs');
    },
    get fragment() {
      return stage(1, 'fs');
    },
  };
  return Object.assign(kernel, { variantMask, isLean, glsl });
}

/** From the bytes of a struct, and then the name, word and scalar of each field, joined by hyphens. */
export function layoutOf(text: string): StructLayout {
  const [bytes, ...list] = text.split('-');
  const fields: StructLayout['fields'] = {};
  for (let at = 0; at < list.length; at += 3)
    fields[list[at]] = { word: Number(list[at + 1]), scalar: list[at + 2] as Field['scalar'] };
  return { bytes: Number(bytes), fields };
}
