// Samples animations at an even rate, so that the GPU finds a frame with no search.
import type { Animation, AnimationSampler, Node } from '@gltf-transform/core';
import { damaged } from '../errors.ts';

/** Where each lies among the twelve numbers of a node's shift, turn and scale. */
const OFFSETS: Record<string, number> = { translation: 0, rotation: 4, scale: 8 };

export interface Channel {
  node: Node;
  offset: number;
  sampler: AnimationSampler;
}

export interface Clip {
  name: string;
  seconds: number;
  channels: Channel[];
}

/** Each has a name of its own. */
export function clipsOf(animations: Animation[]): Clip[] {
  const taken = new Set<string>();
  return animations.map((animation, i) => {
    const given = animation.getName() || `animation ${i + 1}`;
    let name = given;
    for (let copy = 2; taken.has(name); copy++) name = `${given} ${copy}`;
    taken.add(name);
    const channels = animation.listChannels().flatMap((channel) => {
      const [node, offset, sampler] = [
        channel.getTargetNode(),
        OFFSETS[channel.getTargetPath()!],
        channel.getSampler(),
      ];
      return node && offset >= 0 && sampler?.getInput()?.getCount() ? { node, offset, sampler } : [];
    });
    const seconds = channels.reduce(
      (most, { sampler }) => Math.max(most, sampler.getInput()!.getMax([])[0]),
      0,
    );
    return Number.isFinite(seconds) ? { name, seconds, channels } : damaged('an animation has no end');
  });
}

function slerp(from: number[], to: number[], share: number): number[] {
  const cosine = from.reduce((sum, part, i) => sum + part * to[i], 0);
  const angle = Math.acos(Math.min(Math.abs(cosine), 1));
  const weight = (part: number): number => (angle < 1e-4 ? part : Math.sin(part * angle) / Math.sin(angle));
  return from.map((part, i) => part * weight(1 - share) + to[i] * weight(share) * (cosine < 0 ? -1 : 1));
}

/** Gives the channel's value at times that never go back. */
export function playerOf({ sampler, offset }: Channel): (seconds: number) => number[] {
  const [times, values, kind] = [sampler.getInput()!, sampler.getOutput(), sampler.getInterpolation()];
  const last = times.getCount() - 1;
  const isCubic = kind === 'CUBICSPLINE';
  const isTurn = offset === OFFSETS.rotation;
  if (
    !values ||
    values.getCount() < (last + 1) * (isCubic ? 3 : 1) ||
    values.getElementSize() !== (isTurn ? 4 : 3)
  )
    return damaged('an animation has fewer values than times');
  const valueOf = (key: number, part = 1): number[] => values.getElement(isCubic ? 3 * key + part : key, []);
  let key = 0;
  return (seconds) => {
    while (key < last && times.getScalar(key + 1) <= seconds + 1e-6) key++;
    if (key === last || kind === 'STEP') return valueOf(key);
    const span = times.getScalar(key + 1) - times.getScalar(key);
    const t = Math.max((seconds - times.getScalar(key)) / span, 0);
    const [from, to] = [valueOf(key), valueOf(key + 1)];
    if (!isCubic) return isTurn ? slerp(from, to, t) : from.map((part, i) => part + (to[i] - part) * t);
    const [leaving, arriving] = [valueOf(key, 2), valueOf(key + 1, 0)];
    return from.map(
      (part, i) =>
        part +
        (to[i] - part) * t * t * (3 - 2 * t) +
        span * t * (t - 1) * (leaving[i] * (t - 1) + arriving[i] * t),
    );
  };
}
