// What the build makes of a WGSL module.

export interface Field {
  /** Offset in 32-bit words. */
  word: number;
  scalar: 'f32' | 'i32' | 'u32';
}

export interface StructLayout {
  bytes: number;
  fields: Record<string, Field>;
}

export interface Kernel {
  label: string;
  wgsl: string;
  /** The binding number of each resource, by its name in the shader. All are in group 0. */
  bindings: Record<string, number>;
  /** The structs that stand in buffers, by name. */
  structs: Record<string, StructLayout>;
}

export interface RenderProgram extends Kernel {
  glsl: Pick<Kernel, 'bindings' | 'structs'> & { vertex: string; fragment: string };
}
