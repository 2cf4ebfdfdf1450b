// Flattens a scene graph into placed models.
import { damaged, quote } from '../errors.ts';
import { checkLimit, MAX_DEPTH, MAX_NODES } from '../limits.ts';
import { checkPlace } from '../model/builder.ts';
import type { Dict, VoxFile, VoxModel } from './chunks.ts';

/** Row i of the rotation has `signs[i]` in column `axes[i]`. */
export interface Transform {
  axes: number[];
  signs: number[];
  offset: number[];
}

export interface Instance extends Transform {
  model: VoxModel;
}

const IDENTITY: Transform = { axes: [0, 1, 2], signs: [1, 1, 1], offset: [0, 0, 0] };

function parseTransform(frame: Dict): Transform {
  const [rotationText, offsetText] = [frame.get('_r') || '4', frame.get('_t') || '0 0 0'];
  const rotation = Number(rotationText);
  const [first, second] = [rotation & 3, (rotation >> 2) & 3];
  if (first === second || first === 3 || second === 3) damaged(`${quote(rotationText)} is not a rotation`);
  const offset = offsetText
    .trim()
    .split(/\s+/, 4)
    .map((text) => Math.round(Number(text)));
  if (offset.length !== 3 || offset.some(Number.isNaN)) damaged(`${quote(offsetText)} is not a translation`);
  return {
    axes: [first, second, 3 - first - second],
    signs: [16, 32, 64].map((bit) => (rotation & bit ? -1 : 1)),
    offset,
  };
}

function compose(outer: Transform, inner: Transform): Transform {
  return {
    axes: outer.axes.map((axis) => inner.axes[axis]),
    signs: outer.axes.map((axis, i) => outer.signs[i] * inner.signs[axis]),
    offset: outer.axes.map((axis, i) => outer.signs[i] * inner.offset[axis] + outer.offset[i]),
  };
}

/** What the frame shows, in the order of drawing, and how many nodes were hidden. */
export function flattenScene({ models, nodes, hiddenLayers, frame }: VoxFile): {
  instances: Instance[];
  hidden: number;
} {
  if (nodes.size === 0)
    return { instances: models.slice(frame, frame + 1).map((model) => ({ ...IDENTITY, model })), hidden: 0 };
  const instances: Instance[] = [];
  const path = new Set<number>();
  let [visits, hidden] = [0, 0];

  function visit(id: number, outer: Transform): void {
    const node = nodes.get(id) ?? damaged(`its scene has no node ${id}`);
    if (path.has(id)) damaged('its scene contains itself');
    checkLimit(++visits, MAX_NODES, 'scene nodes');
    checkLimit(path.size + 1, MAX_DEPTH, 'levels of nesting');
    if (node.hidden || (node.kind === 'transform' && hiddenLayers.has(node.layer))) hidden++;
    else if (node.kind !== 'shape') {
      const transform = node.kind === 'group' ? outer : compose(outer, parseTransform(node.frame));
      path.add(id);
      for (const child of node.children) visit(child, transform);
      path.delete(id);
    } else if (node.model !== undefined) {
      checkPlace(outer.offset);
      instances.push({
        ...outer,
        model: models[node.model] ?? damaged(`its scene has no model ${node.model}`),
      });
    }
  }

  visit(nodes.has(0) ? 0 : nodes.keys().next().value!, IDENTITY);
  return { instances, hidden };
}
