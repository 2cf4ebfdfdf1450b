// What the mesher knows of shapes, and the templates that their quads name.
import {
  MAX_TEMPLATES,
  NO_FACING,
  RULE_FLUID,
  RULE_FLUSH,
  RULE_OWN_LAYER,
  SPAN_COUNT_SHIFT,
  SPAN_LEVEL_SHIFT,
} from '../../constants.ts';
import { SLOPED_FACES } from './fluids.ts';
import { flushFacing, nearestFacing, normalOf, type Face, type Geometry, type Shape } from './geometry.ts';

const MAX_RULES = 2 ** SPAN_COUNT_SHIFT;
const MAX_FACES = 2 ** (SPAN_LEVEL_SHIFT - SPAN_COUNT_SHIFT) - 1;

/** Shapes share templates and runs of rules. It only grows, so the quads that were made before stay right. */
export class ShapeTable {
  readonly templates: Geometry[] = [];
  private readonly indices = new Map<string, number>();
  private readonly known = new WeakMap<Geometry, number>();
  private readonly rules: number[] = [];
  private readonly runs = new Map<string, number>();
  private readonly shapeSpans = new WeakMap<Shape, number>();
  private readonly spans: number[] = [];
  private made: Int32Array | null = null;

  constructor() {
    for (const { geometry } of SLOPED_FACES) this.known.set(geometry, this.templates.push(geometry) - 1);
  }

  /**
   * Word 0 is where the rules start. Word 1 + id has the number of that block's first rule, how many it has, and its
   * fluid level. It need not reach the ids of cubes. A rule is two words:
   *
   *     hiddenBy | needs << 3 | layer << 6 | slot << 8 | template << 14
   *     first chance | last chance << 8 | the facing whose corners occlude it << 16 | `RULE_` bits
   *
   * It is another array after each change.
   */
  get words(): Int32Array {
    if (this.made) return this.made;
    const { spans, rules } = this;
    this.made = new Int32Array(1 + spans.length + rules.length);
    this.made.set([1 + spans.length]);
    this.made.set(spans, 1);
    this.made.set(rules, 1 + spans.length);
    return this.made;
  }

  /** It differs if the block has been given other faces. */
  spanOf(id: number): number | undefined {
    return this.spans[id];
  }

  /** False if there is no room for it. */
  set(id: number, shape: Shape): boolean {
    const span = this.shapeSpans.get(shape) ?? this.add(shape);
    if (span === null) return false;
    if (span !== this.spans[id]) this.made = null;
    this.spans[id] = span;
    return true;
  }

  private add(shape: Shape): number | null {
    const words = shape.faces.slice(0, MAX_FACES).flatMap((face) => this.ruleOf(face));
    if (this.templates.length > MAX_TEMPLATES || this.rules.length + words.length > 2 * MAX_RULES)
      return null;
    const key = words.join();
    if (!this.runs.has(key)) this.runs.set(key, (this.rules.push(...words) - words.length) / 2);
    const count = words.length / 2;
    const span = this.runs.get(key)! | (count << SPAN_COUNT_SHIFT) | ((shape.level ?? 0) << SPAN_LEVEL_SHIFT);
    this.shapeSpans.set(shape, span);
    return span;
  }

  private ruleOf(face: Face): number[] {
    const { geometry, hiddenBy = NO_FACING, needs = NO_FACING, layer = RULE_OWN_LAYER, slot } = face;
    const [first, last] = face.chance ?? [0, 255];
    const normal = normalOf(geometry.corners);
    const isSlanted = normal.filter((part) => part !== 0).length > 1;
    const occludedOn = face.isUnoccluded || isSlanted ? NO_FACING : nearestFacing(normal);
    const flags = (flushFacing(geometry.corners) >= 0 ? RULE_FLUSH : 0) | (face.isFluid ? RULE_FLUID : 0);
    return [
      hiddenBy | (needs << 3) | (layer << 6) | (slot << 8) | (this.indexOf(geometry) << 14),
      first | (last << 8) | (occludedOn << 16) | flags,
    ];
  }

  private indexOf(geometry: Geometry): number {
    if (!this.known.has(geometry)) {
      const { corners, uvs, isEvenlyLit = false, rank = 0 } = geometry;
      const key = [corners, uvs, isEvenlyLit, rank].join();
      if (!this.indices.has(key)) this.indices.set(key, this.templates.push(geometry) - 1);
      this.known.set(geometry, this.indices.get(key)!);
    }
    return this.known.get(geometry)!;
  }
}
