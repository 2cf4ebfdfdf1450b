import { LAYER_NAMES } from '../../blocks/definition.ts';
import {
  checkBoolean,
  checkChoice,
  checkInteger,
  checkList,
  checkNumber,
  checkRecord,
  isRecord,
  refuse,
} from '../../common/check.ts';
import { WRAPS, type RiggedCharacter } from '../../meshing/triangles.ts';
import { checkTriangleCount, ShapeWriter, type Look, type Picture, type Shape } from './shape.ts';

const MAX_UNITS = 1e6;
const MAX_TEXTURE_SIDE = 4096;
const LIST_KEYS = ['positions', 'indices', 'normals', 'colors', 'uvs'];
const LOOK_KEYS = ['texture', 'smooth', 'wrap', 'layer', 'cutoff', 'opacity', 'emission', 'doubleSided'];

/** By the texture that each was made from. */
export type Pictures = WeakMap<object, Picture>;

function checkLength(name: string, value: unknown, length?: number): ArrayLike<number> {
  const list = value as ArrayLike<number> | null;
  if (typeof list !== 'object' || typeof list?.length !== 'number') refuse(name, 'a list of numbers', value);
  if (length === undefined ? list.length % 3 !== 0 : list.length !== length)
    refuse(`The length of ${name}`, length === undefined ? 'a multiple of 3' : `${length}`, list.length);
  return list;
}

function checkNumbers(
  name: string,
  value: unknown,
  length: number,
  min: number,
  max: number,
): ArrayLike<number> {
  const list = checkLength(name, value, length);
  for (let at = 0; at < length; at++)
    if (!(typeof list[at] === 'number' && list[at] >= min && list[at] <= max))
      checkNumber(`${name}[${at}]`, list[at], min, max);
  return list;
}

function checkPicture(name: string, texture: unknown, known: Pictures): Picture {
  if (!isRecord(texture) || !texture.data)
    return refuse(name, 'an object with width, height and data', texture);
  if (!known.has(texture)) {
    const [width, height] = ['width', 'height'].map((key) =>
      checkInteger(`${name}.${key}`, texture[key], 1, MAX_TEXTURE_SIDE),
    );
    known.set(texture, {
      width,
      height,
      data: new Uint8Array(checkLength(`${name}.data`, texture.data, 4 * width * height)),
    });
  }
  return known.get(texture)!;
}

function checkLook(name: string, mesh: Record<string, unknown>, pictures: Pictures): Look {
  const {
    texture,
    smooth = false,
    wrap = 'repeat',
    layer = 'cutout',
    cutoff = 0.5,
    opacity = 1,
    doubleSided = true,
  } = mesh;
  checkChoice(`${name}.layer`, layer, LAYER_NAMES);
  return {
    isTwoSided: checkBoolean(`${name}.doubleSided`, doubleSided),
    picture: texture === undefined ? undefined : checkPicture(`${name}.texture`, texture, pictures),
    isSmooth: checkBoolean(`${name}.smooth`, smooth),
    wraps: checkList(`${name}.wrap`, Array.isArray(wrap) ? wrap : [wrap, wrap], [2, 2], (_, way) =>
      WRAPS.indexOf(checkChoice(`${name}.wrap`, way, WRAPS)),
    ),
    cutoff: layer === 'cutout' ? checkNumber(`${name}.cutoff`, cutoff, 0, 1) : 0,
    isTransparent: layer === 'transparent',
    opacity: checkNumber(`${name}.opacity`, opacity, 0, 1),
  };
}

/** Checks a `Mesh`, and copies it into a part. */
function addMesh(
  writer: ShapeWriter,
  name: string,
  mesh: unknown,
  pictures: Pictures,
  skin?: Uint16Array,
): void {
  const given = checkRecord(name, mesh, [...LIST_KEYS, ...LOOK_KEYS]);
  const count = checkLength(`${name}.positions`, given.positions).length / 3;
  const indices = given.indices === undefined ? null : checkLength(`${name}.indices`, given.indices);
  const corners = indices?.length ?? count;
  checkTriangleCount(corners / 3);
  const listOf = (
    key: string,
    each: number,
    isNeeded = false,
    min = -MAX_UNITS,
    max = MAX_UNITS,
  ): ArrayLike<number> | null =>
    given[key] === undefined && !isNeeded
      ? null
      : checkNumbers(`${name}.${key}`, given[key], each * count, min, max);
  const [positions, normals, colors] = [
    listOf('positions', 3)!,
    listOf('normals', 3),
    listOf('colors', 3, false, 0, 1),
  ];
  const uvs = listOf('uvs', 2, given.texture !== undefined);
  if (corners % 3 !== 0)
    refuse(`Without indices, the length of ${name}.positions`, 'a multiple of 9', 3 * count);
  const look = checkLook(name, given, pictures);
  const glow = checkInteger(`${name}.emission`, given.emission ?? 0, 0, 15) << 24;

  const cornerSkin = skin && new Uint16Array(8 * corners);
  const [position, normal, flat, vertices] = [0, 1, 2, 3].map(() => [0, 0, 0]);
  const edge = (corner: number, axis: number): number =>
    positions[3 * vertices[corner] + (axis % 3)] - positions[3 * vertices[0] + (axis % 3)];
  for (let first = 0; first < corners; first += 3) {
    for (let i = 0; i < 3; i++) {
      const vertex = (vertices[i] = indices ? indices[first + i] : first + i);
      if (vertex !== vertex >>> 0 || vertex >= count)
        checkInteger(`${name}.indices[${first + i}]`, vertex, 0, count - 1);
    }
    for (let axis = 0; axis < 3; axis++)
      flat[axis] = edge(1, axis + 1) * edge(2, axis + 2) - edge(1, axis + 2) * edge(2, axis + 1);
    vertices.forEach((vertex, i) => {
      let color = glow;
      for (let axis = 0; axis < 3; axis++) {
        position[axis] = positions[3 * vertex + axis];
        normal[axis] = normals?.[3 * vertex + axis] ?? 0;
        color |= Math.round(255 * (colors?.[3 * vertex + axis] ?? 1)) << (8 * axis);
      }
      writer.add(
        position,
        normal.some(Boolean) ? normal : flat,
        { color, tile: 0 },
        1,
        uvs?.[2 * vertex],
        uvs?.[2 * vertex + 1],
      );
      cornerSkin?.set(skin!.subarray(8 * vertex, 8 * vertex + 8), 8 * (first + i));
    });
  }
  writer.endPart({ ...look, skin: cornerSkin });
}

export function meshShape(name: string, mesh: unknown, pictures: Pictures): Shape {
  const writer = new ShapeWriter();
  addMesh(writer, name, mesh, pictures);
  return writer.finish({ materials: [{}], pivot: [0, 0, 0] });
}

export function characterShape(name: string, character: RiggedCharacter, pictures: Pictures): Shape {
  const writer = new ShapeWriter();
  const { meshes, skeleton } = character;
  if (!(skeleton?.table instanceof Float32Array)) refuse(name, 'as readGltf gives it', character);
  meshes.forEach((mesh, i) => addMesh(writer, `${name}.meshes[${i}]`, mesh, pictures, skeleton.skins[i]));
  return writer.finish({ materials: [{}], pivot: [0, 0, 0], character });
}
