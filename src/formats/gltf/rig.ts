import type { Node, Skin } from '@gltf-transform/core';
import { IDENTITY, type Skeleton } from '../../meshing/skeleton.ts';
import { damaged } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_BONES, MAX_KEYS, MAX_NODE_DEPTH } from '../limits.ts';
import { playerOf, type Clip } from './animations.ts';

/** Frames a second: the first that fits. */
const RATES = [60, 30, 15];

/** The rows of one of glTF's matrices, which run by columns. */
export function rowsOf(matrix: ArrayLike<number>): Float64Array {
  return IDENTITY.map((_, at) => matrix[4 * (at & 3) + (at >> 2)]);
}

const restOf = (node: Node): number[] => [
  ...node.getTranslation(),
  0,
  ...node.getRotation(),
  ...node.getScale(),
  0,
];

/** Numbers a file's nodes and bones, and lays them out as a `Skeleton`. */
export class Rig {
  /** Parents come first. */
  readonly nodes = new Map<Node, { index: number; depth: number; moves: boolean }>();
  private readonly bones: number[][] = [];
  private readonly skins = new Map<Skin | Node, number[]>();
  private readonly animated: Set<Node>;

  constructor(private readonly clips: Clip[]) {
    this.animated = new Set(clips.flatMap(({ channels }) => channels.map(({ node }) => node)));
  }

  add(node: Node, below = 0): { index: number; depth: number; moves: boolean } {
    if (!this.nodes.has(node)) {
      checkLimit(below, MAX_NODE_DEPTH, 'nodes within each other');
      const parent = node.getParentNode() && this.add(node.getParentNode()!, below + 1);
      const depth = (parent?.depth ?? 0) + 1;
      checkLimit(depth, MAX_NODE_DEPTH, 'nodes within each other');
      this.nodes.set(node, {
        index: this.nodes.size,
        depth,
        moves: this.animated.has(node) || parent?.moves === true,
      });
    }
    return this.nodes.get(node)!;
  }

  /** The bone of each of a skin's joints, or the one bone of a node that moves its mesh whole. */
  bonesOf(node: Node, skin: Skin | null): number[] {
    if (!this.skins.has(skin ?? node)) {
      const binds = skin?.getInverseBindMatrices();
      const bones = (skin?.listJoints() ?? [node]).map(
        (joint, i) =>
          this.bones.push([
            this.add(joint).index,
            0,
            0,
            0,
            ...(binds ? rowsOf(binds.getElement(i, [])) : IDENTITY),
          ]) - 1,
      );
      checkLimit(this.bones.length, MAX_BONES, 'bones');
      this.skins.set(skin ?? node, bones);
    }
    return this.skins.get(skin ?? node)!;
  }

  async finish(task: Task): Promise<Omit<Skeleton, 'skins' | 'low' | 'high'>> {
    const { nodes, bones } = this;
    const tracks = [...nodes.keys()].filter((node) => this.animated.has(node));
    const trackOf = new Map(tracks.map((node, track) => [node, track]));
    const stepsAt = (rate: number): number[] =>
      this.clips.map(({ seconds }) => Math.ceil(seconds * rate - 1e-3));
    const framesAt = (rate: number): number => stepsAt(rate).reduce((sum, steps) => sum + steps + 1, 1);
    const keysAt = (rate: number): number => framesAt(rate) * Math.max(tracks.length, 1);
    const rate = RATES.find((each) => keysAt(each) <= MAX_KEYS) ?? RATES.at(-1)!;
    checkLimit(keysAt(rate), MAX_KEYS, 'frames times moving nodes', 'Export fewer animations.');

    const start = 16 * (nodes.size + bones.length);
    const table = new Float32Array(start + 12 * tracks.length * framesAt(rate));
    for (const [node, { index }] of nodes)
      table.set(
        [nodes.get(node.getParentNode()!)?.index ?? -1, trackOf.get(node) ?? -1, 0, 0, ...restOf(node)],
        16 * index,
      );
    table.set(bones.flat(), 16 * nodes.size);
    const rest = tracks.flatMap(restOf);
    for (let at = start; at < table.length; at += rest.length) table.set(rest, at);

    let first = 1;
    const clips = stepsAt(rate).map((steps) => ({
      first: (first += steps + 1) - steps - 1,
      steps: Math.max(steps, 0),
    }));
    for (const [i, { seconds, channels }] of this.clips.entries()) {
      const { first, steps } = clips[i];
      for (const channel of channels.filter(({ node }) => trackOf.has(node))) {
        const valueAt = playerOf(channel);
        const at = start + 12 * (first * tracks.length + trackOf.get(channel.node)!) + channel.offset;
        for (let step = 0; step <= steps; step++)
          table.set(valueAt((seconds * step) / (steps || 1)), at + 12 * step * tracks.length);
        await task.pace(0.5);
      }
    }
    if (!table.every(Number.isFinite)) damaged('a node has a place that is no number');
    return { table, nodes: nodes.size, bones: bones.length, tracks: tracks.length, clips };
  }
}
