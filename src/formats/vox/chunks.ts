// The chunks of a MagicaVoxel file, as they are stored: z is up.
import type { Vec3 } from '../../common/check.ts';
import { viewOf } from '../container/data.ts';
import { cutShort, damaged, fail, quote } from '../errors.ts';
import { checkLimit, MAX_NODES } from '../limits.ts';

export type Dict = Map<string, string>;

export interface VoxModel {
  size: Vec3;
  /** x, y, z and colour index of each voxel. */
  voxels: Uint8Array;
}

export type VoxNode =
  | { kind: 'transform'; hidden: boolean; children: number[]; layer: number; frame: Dict }
  | { kind: 'group'; hidden: boolean; children: number[] }
  | { kind: 'shape'; hidden: boolean; model: number | undefined };

export interface VoxFile {
  models: VoxModel[];
  nodes: Map<number, VoxNode>;
  hiddenLayers: Set<number>;
  /** Four bytes for each colour index from 1 on. */
  rgba: Uint8Array | null;
  /** By colour index. */
  materials: Map<number, Dict>;
  /** The one that is read, and how many there are. */
  frame: number;
  frames: number;
  /** There is more than padding after its end, as after a transfer that has changed its line ends. */
  overruns: boolean;
}

const decoder = new TextDecoder();
const OLD_MATERIAL_TYPES = ['_diffuse', '_metal', '_glass', '_emit'];

class ChunkContent {
  private at = 0;

  constructor(
    private readonly id: string,
    private readonly content: Uint8Array,
  ) {}

  bytes(length: number): Uint8Array {
    if (length < 0 || this.at + length > this.content.length)
      damaged(`a ${quote(this.id)} chunk is shorter than it says`);
    return this.content.subarray(this.at, (this.at += length));
  }

  int(): number {
    return viewOf(this.bytes(4)).getInt32(0, true);
  }

  float(): number {
    return viewOf(this.bytes(4)).getFloat32(0, true);
  }

  list<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.int(); left > 0; left--) checkLimit(items.push(read()), MAX_NODES, 'scene nodes');
    return items;
  }

  dict(): Dict {
    const text = (): string => decoder.decode(this.bytes(this.int()));
    return new Map(this.list(() => [text(), text()]));
  }
}

/** The index of the last keyframe up to the frame that is read, or else of the first. */
function keyframeOf(keyframes: Dict[], file: VoxFile): number {
  const times = keyframes.map((keyframe) => Math.floor(Number(keyframe.get('_f'))) || 0);
  const rank = (time: number): number => (time <= file.frame ? time : -(2 ** 32) - time);
  for (const time of times)
    if (times.length > 1) file.frames = Math.min(Math.max(file.frames, time + 1, 2), MAX_NODES);
  return times.reduce((best, time, i) => (rank(time) > rank(times[best]) ? i : best), 0);
}

function readNode(id: string, chunk: ChunkContent, file: VoxFile): VoxNode {
  const hidden = chunk.dict().get('_hidden') === '1';
  if (id === 'nGRP') return { kind: 'group', hidden, children: chunk.list(() => chunk.int()) };
  if (id === 'nSHP') {
    const frames: Dict[] = [];
    const models = chunk.list(() => {
      const model = chunk.int();
      frames.push(chunk.dict());
      return model;
    });
    return { kind: 'shape', hidden, model: models[keyframeOf(frames, file)] };
  }
  const [child, , layer] = [chunk.int(), chunk.int(), chunk.int()];
  const frames = chunk.list(() => chunk.dict());
  return {
    kind: 'transform',
    hidden,
    children: [child],
    layer,
    frame: frames[keyframeOf(frames, file)] ?? new Map(),
  };
}

export function parseVox(bytes: Uint8Array, frame: number): VoxFile {
  const file: VoxFile = {
    models: [],
    nodes: new Map(),
    hiddenLayers: new Set(),
    rgba: null,
    materials: new Map(),
    frame,
    frames: 1,
    overruns: false,
  };
  const view = viewOf(bytes);
  if (bytes.length < 20) cutShort('its header');
  if (decoder.decode(bytes.subarray(8, 12)) !== 'MAIN') damaged('its MAIN chunk is missing');
  const start = 20 + view.getUint32(12, true);
  // Some exporters leave the length of MAIN's children at zero.
  const end = view.getUint32(16, true) === 0 ? bytes.length : start + view.getUint32(16, true);
  if (end > bytes.length) cutShort('its MAIN chunk');
  file.overruns = bytes.subarray(end).some((byte) => byte > 0);

  let size: Vec3 | undefined;
  for (let at = start; at < end;) {
    if (at + 12 > bytes.length) cutShort("a chunk's header");
    const id = String.fromCharCode(bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]);
    const contentEnd = at + 12 + view.getUint32(at + 4, true);
    if (contentEnd > bytes.length) cutShort(`a ${quote(id)} chunk`);
    const chunk = new ChunkContent(id, bytes.subarray(at + 12, contentEnd));
    at = contentEnd + view.getUint32(at + 8, true);

    if (id === 'SIZE') size = [chunk.int(), chunk.int(), chunk.int()];
    else if (id === 'XYZI') {
      if (!size?.every((side) => side >= 0 && side <= 65536)) damaged('a model has no valid size');
      file.models.push({ size: size!, voxels: chunk.bytes(4 * chunk.int()) });
    } else if (id === 'TDCZ')
      fail('It is a compressed Teardown model, which is not supported. Save it uncompressed.');
    else if (id === 'RGBA') file.rgba = chunk.bytes(4 * 255);
    else if (id === 'nTRN' || id === 'nGRP' || id === 'nSHP')
      file.nodes.set(chunk.int(), readNode(id, chunk, file));
    else if (id === 'MATL') file.materials.set(chunk.int() & 255, chunk.dict());
    else if (id === 'MATT') {
      const [index, type, weight] = [chunk.int(), chunk.int(), chunk.float()];
      file.materials.set(
        index & 255,
        new Map(Object.entries({ _type: OLD_MATERIAL_TYPES[type], _weight: String(weight) })),
      );
    } else if (id === 'LAYR') {
      const layer = chunk.int();
      if (chunk.dict().get('_hidden') === '1' && layer >= 0) file.hiddenLayers.add(layer);
    }
    checkLimit(file.nodes.size + file.models.length + file.hiddenLayers.size, MAX_NODES, 'scene nodes');
  }
  if (file.nodes.size === 0) file.frames = Math.max(file.models.length, 1);
  return file;
}
