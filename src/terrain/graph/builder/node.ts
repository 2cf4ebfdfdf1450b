import { listCalls, type Call } from './json.ts';

export type Value = TerrainNode | number;
export type Block = BlockNode | string;

/** It only records a call. The graph is checked when a world is made from it. */
class GraphNode implements Call {
  constructor(
    readonly op: string,
    readonly args: readonly unknown[],
    readonly name?: string,
  ) {}

  /** The same, with a name that error messages quote. */
  named(name: string): this {
    return new TerrainNode(this.op, this.args, name) as unknown as this;
  }

  toJSON(): Call[] {
    return listCalls('A node', this);
  }
}

/** A block at every place. */
export interface BlockNode extends GraphNode {
  /** Only for the type checker, which keeps blocks and numbers apart by it. */
  readonly gives: 'block';
}

/** A number at every place. A condition is 1 or 0, and any number above 0 counts as true. */
export class TerrainNode extends GraphNode {
  add(value: Value): TerrainNode {
    return call('add', this, value);
  }

  sub(value: Value): TerrainNode {
    return call('sub', this, value);
  }

  mul(value: Value): TerrainNode {
    return call('mul', this, value);
  }

  div(divisor: number): TerrainNode {
    return call('div', this, divisor);
  }

  /** From 0 up to the period, for negative numbers too. */
  mod(period: number): TerrainNode {
    return call('mod', this, period);
  }

  neg(): TerrainNode {
    return call('neg', this);
  }

  abs(): TerrainNode {
    return call('abs', this);
  }

  floor(): TerrainNode {
    return call('floor', this);
  }

  min(value: Value): TerrainNode {
    return call('min', this, value);
  }

  max(value: Value): TerrainNode {
    return call('max', this, value);
  }

  clamp(least: Value, most: Value): TerrainNode {
    return call('clamp', this, least, most);
  }

  /** This where `share` is 0, and `other` where it is 1. */
  mix(other: Value, share: Value): TerrainNode {
    return call('mix', this, other, share);
  }

  /** Through points `[this, result]`, in straight lines or a `'smooth'` curve. It is level beyond its ends. */
  spline(points: readonly (readonly number[])[], kind?: 'straight' | 'smooth'): TerrainNode {
    return call('spline', this, points, kind);
  }

  /** Steps of that height. `steepness` runs from 0, which changes nothing, to 1. It is 0.8 by default. */
  terrace(step: number, steepness?: number): TerrainNode {
    return call('terrace', this, step, steepness);
  }

  gt(value: Value): TerrainNode {
    return call('gt', this, value);
  }

  lt(value: Value): TerrainNode {
    return call('lt', this, value);
  }

  and(condition: Value): TerrainNode {
    return call('and', this, condition);
  }

  or(condition: Value): TerrainNode {
    return call('or', this, condition);
  }

  not(): TerrainNode {
    return call('not', this);
  }

  /** Solid where either is. The seam is rounded over `radius` blocks. */
  union(other: Value, radius?: number): TerrainNode {
    return call('union', this, other, radius);
  }

  /** Solid where this is and the other is not. */
  subtract(other: Value, radius?: number): TerrainNode {
    return call('subtract', this, other, radius);
  }

  /** Solid where both are. */
  intersect(other: Value, radius?: number): TerrainNode {
    return call('intersect', this, other, radius);
  }

  /** What this is at another place. */
  at(x: Value, y: Value, z: Value): TerrainNode {
    return call('at', this, x, y, z);
  }

  /** Moves it by that much. With noise for the distances, this is a domain warp. */
  move(x: Value, y: Value, z: Value): TerrainNode {
    return call('move', this, x, y, z);
  }
}

export function call(op: string, ...args: unknown[]): TerrainNode {
  return new TerrainNode(op, args.slice(0, args.findLastIndex((value) => value !== undefined) + 1));
}
