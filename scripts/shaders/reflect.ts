import { WgslReflect, type ArrayInfo, type TypeInfo } from 'wgsl_reflect/wgsl_reflect.module.js';
import type { Field, Kernel, StructLayout } from '../../src/backend/program.ts';

function scalarOf(type: TypeInfo): Field['scalar'] {
  const element = (type as ArrayInfo).format;
  if (element) return scalarOf(element);
  if (/^(u32|vec\du)$/.test(type.name)) return 'u32';
  return /^(i32|vec\di)$/.test(type.name) ? 'i32' : 'f32';
}

/** Reads binding numbers and struct layouts from linked WGSL, so that the host never types them again. */
export function reflect(wgsl: string): Pick<Kernel, 'bindings' | 'structs'> {
  const reflection = new WgslReflect(wgsl);
  const resources = [
    ...reflection.uniforms,
    ...reflection.storage,
    ...reflection.textures,
    ...reflection.samplers,
  ];
  const inBuffers = reflection.structs.filter(({ name }) =>
    resources.some(({ type }) => type.name === name || (type as ArrayInfo).format?.name === name),
  );
  return {
    bindings: Object.fromEntries(resources.map(({ name, binding }) => [name, binding])),
    structs: Object.fromEntries(
      inBuffers.map(({ name, size, members }): [string, StructLayout] => [
        name,
        {
          bytes: size,
          fields: Object.fromEntries(
            members.map((member) => [
              member.name,
              { word: member.offset / 4, scalar: scalarOf(member.type) },
            ]),
          ),
        },
      ]),
    ),
  };
}
