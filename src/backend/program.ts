// What the build makes of a WGSL module.

export interface Field {
  /** Offset in 32-bit words. */
  word: number;
  scalar: 'f32' | 'i32' | 'u32';
}

export interface StructLayout<Fields extends string = string> {
  bytes: number;
  fields: Record<Fields, Field>;
}

/**
 * `Bindings` has the type of each resource and `Structs` the field names of each struct, both by name. src/shaders.d.ts
 * gives them for every shader.
 */
export interface Kernel<Bindings = unknown, Structs = Record<string, string>> {
  label: string;
  wgsl: string;
  /** The binding number of each resource, by its name in the shader. All are in group 0. */
  bindings: Record<string, number>;
  /** The structs that stand in buffers, by name. */
  structs: { [Name in keyof Structs]: StructLayout<Structs[Name] & string> };
  /** Only for the type checker. */
  readonly needs?: Bindings;
}

export interface RenderProgram<Bindings = unknown, Structs = Record<string, string>> extends Kernel<
  Bindings,
  Structs
> {
  /** The `FX_` bits that it reads of `variant`. */
  variantMask: number;
  /** It has no code for `FX_BEYOND_LOW`. src/render/full-programs.ts has its namesake that does. */
  isLean?: boolean;
  glsl: Pick<Kernel<Bindings, Structs>, 'bindings' | 'structs'> & { vertex: string; fragment: string };
}
