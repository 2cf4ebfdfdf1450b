import { columnKey } from '../edits/edits.ts';
import type { WorldBody } from './world-body.ts';

/** A column of the grid is 2 to this power blocks wide. */
const SHIFT = 2;

/** The first and last column along x, and then along z. */
type Span = readonly [number, number, number, number];

function spanAround(x: number, z: number, reach: number): Span {
  const column = (at: number): number => Math.floor(at) >> SHIFT;
  return [column(x - reach), column(x + reach), column(z - reach), column(z + reach)];
}

function forEachKey([left, right, front, back]: Span, visit: (key: number) => void): void {
  // Keys are exact for chunks. These finer ones can collide, which only costs a test.
  for (let x = left; x <= right; x++) for (let z = front; z <= back; z++) visit(columnKey(x, z));
}

/** Finds the bodies near a place. Each is listed in every column that it reaches into. */
export class BodyGrid {
  readonly spans = new Map<WorldBody, Span>();
  private readonly columns = new Map<number, Set<WorldBody>>();

  /** Call it again when the body has moved. */
  put(body: WorldBody): void {
    const { position, width } = body.motion;
    const [old, span] = [this.spans.get(body), spanAround(position[0], position[2], width / 2)];
    if (old?.every((at, i) => at === span[i])) return;
    this.remove(body);
    this.spans.set(body, span);
    forEachKey(span, (key) => this.columns.set(key, (this.columns.get(key) ?? new Set()).add(body)));
  }

  remove(body: WorldBody): void {
    const span = this.spans.get(body);
    if (!span) return;
    this.spans.delete(body);
    forEachKey(span, (key) => {
      const column = this.columns.get(key);
      if (column?.delete(body) && column.size === 0) this.columns.delete(key);
    });
  }

  /** Visits all within that reach of (x, z), and some more. One can come several times. */
  forEachNear(x: number, z: number, reach: number, visit: (bodies: Set<WorldBody>) => void): void {
    forEachKey(spanAround(x, z, reach), (key) => this.columns.has(key) && visit(this.columns.get(key)!));
  }
}
