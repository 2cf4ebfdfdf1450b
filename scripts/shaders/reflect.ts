import { WgslReflect, type ArrayInfo, type TypeInfo } from 'wgsl_reflect/wgsl_reflect.module.js';
import type { Field, Kernel, StructLayout } from '../../src/backend/program.ts';

function scalarOf(type: TypeInfo): Field['scalar'] {
  const element = (type as ArrayInfo).format;
  if (element) return scalarOf(element);
  if (/^(u32|vec\du)$/.test(type.name)) return 'u32';
  return /^(i32|vec\di)$/.test(type.name) ? 'i32' : 'f32';
}

/** The reflector cannot parse every statement, and only the declarations matter. */
function withoutFunctionBodies(wgsl: string): string {
  let kept = '';
  let depth = 0;
  for (const part of wgsl.split(/([{}])/)) {
    if (depth > 0) depth += Number(part === '{') - Number(part === '}');
    else if (part === '{' && /\bfn\s[^;{}]*$/.test(kept.slice(-2000))) [kept, depth] = [`${kept}{}`, 1];
    else kept += part;
  }
  return kept;
}

/** The linker adds a number to a name that something else has, so a resource's own name never ends in one. */
function hostName(name: string): string {
  return name.replace(/\d+$/, '');
}

/** Reads binding numbers and struct layouts from linked WGSL, so that the host never types them again. */
export function reflect(wgsl: string): Pick<Kernel, 'bindings' | 'structs'> {
  const reflection = new WgslReflect(withoutFunctionBodies(wgsl));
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
    bindings: Object.fromEntries(resources.map(({ name, binding }) => [hostName(name), binding])),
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

/** For each resource but the samplers: `'texture'`, `'storage'`, or the name of a uniform's struct. */
export function reflectKinds(wgsl: string): Record<string, string> {
  const { uniforms, storage, textures } = new WgslReflect(withoutFunctionBodies(wgsl));
  return Object.fromEntries([
    ...uniforms.map(({ name, type }) => [hostName(name), type.name]),
    ...storage.map(({ name }) => [hostName(name), 'storage']),
    ...textures.map(({ name }) => [hostName(name), 'texture']),
  ]);
}
