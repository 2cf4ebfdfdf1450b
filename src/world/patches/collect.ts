// Makes patches of what a world holds.
import type { BlockRegistry } from '../../blocks/registry.ts';
import { boxAt, boxesMeet, boxOfChunk, clipBox, type Box } from '../box.ts';
import { placeOf, UNEDITED, type RunVisitor } from '../edits/cells.ts';
import type { EditChunk } from '../edits/edit-chunk.ts';
import type { Edits, Step } from '../edits/edits.ts';
import { Runs } from '../edits/runs.ts';
import { MAX_BOXED_CHUNKS, volumeOf, type Patch } from './patch.ts';

/** Joins boxes of one block that continue each other along an axis. They must come in rising order. */
function joinAlong(boxes: Patch['boxes'], axis: number): Patch['boxes'] {
  const open = new Map<string, Box>();
  return boxes.filter((box) => {
    const keyAt = (start: number): string =>
      [box.min.with(axis, start), box.max.with(axis, 0), box.index].join();
    const before = open.get(keyAt(box.min[axis]));
    if (before) before.max[axis] = box.max[axis];
    open.set(keyAt(box.max[axis] + 1), before ?? box);
    return !before;
  });
}

/** Equal worlds give equal bytes, in whichever order their chunks were edited. */
function inOrder(chunks: Iterable<EditChunk>): EditChunk[] {
  return [...chunks].sort((a, b) => a.y - b.y || a.z - b.z || a.x - b.x);
}

/** A chunk's cells that fill a box with one block become that box, so a large fill is a small patch. */
class Collector {
  private readonly indices = new Map([[UNEDITED, 0]]);
  private readonly patch: Patch = { names: [], boxes: [], chunks: [] };

  constructor(
    private readonly registry: BlockRegistry,
    private boxed = 0,
  ) {}

  /** `list` visits runs of ids in order. */
  add({ x, y, z }: EditChunk, list: (visit: RunVisitor) => void, data: [number, string | null][]): void {
    const { indices, patch } = this;
    let runs = new Runs();
    let [cells, only] = [0, -1];
    list((start, length, id) => {
      if (!indices.has(id)) indices.set(id, patch.names.push(this.registry.blocks[id].name));
      const index = indices.get(id)!;
      only = cells === 0 || index === only ? index : -1;
      cells += length;
      runs.add(start, length, index);
    });
    const box = only >= 0 && this.boxed < MAX_BOXED_CHUNKS && runs.bounds(x, y, z);
    if (box && volumeOf(box) === cells) {
      patch.boxes.push({ ...box, index: only });
      this.boxed++;
      runs = new Runs();
    }
    for (const [cell, text] of data) runs.addData(cell, text);
    if (!runs.isEmpty) patch.chunks.push({ x, y, z, runs });
  }

  finish(): Patch {
    return { ...this.patch, boxes: [0, 2, 1].reduce(joinAlong, this.patch.boxes) };
  }
}

/** What the cells that a step has written hold now. */
export function patchOfStep(step: Step, edits: Edits, registry: BlockRegistry): Patch {
  const collector = new Collector(registry);
  for (const chunk of inOrder(step.keys())) {
    const runs = step.get(chunk)!;
    const list = (visit: RunVisitor): void =>
      runs
        .mask()
        .forEachRun(
          (start, length, masked) => masked === UNEDITED || chunk.lasting.forEachRun(visit, start, length),
        );
    const texts = edits.data.get(chunk);
    collector.add(
      chunk,
      list,
      Array.from(runs.data?.keys() ?? [], (cell) => [cell, texts?.get(cell) ?? null]),
    );
  }
  return collector.finish();
}

/** All edits and data. With a box, those within it, after the box has been cleared of both. */
export function patchOfEdits(edits: Edits, registry: BlockRegistry, box?: Box): Patch {
  const collector = new Collector(registry, box && volumeOf(box, 5));
  const chunks = edits.chunks.filter((chunk) => !box || boxesMeet(box, chunk.bounds));
  for (const chunk of inOrder(chunks)) {
    const whole = boxOfChunk({ level: 0, x: chunk.x, y: chunk.y, z: chunk.z });
    const list = (visit: RunVisitor): void =>
      Runs.ofBox(clipBox(whole, box ?? whole), 0)
        .mask()
        .forEachRun((start, length, masked) => {
          if (masked !== UNEDITED)
            chunk.lasting.forEachRun((...run) => run[2] === UNEDITED || visit(...run), start, length);
        });
    const data = [...(edits.data.get(chunk) ?? [])];
    collector.add(
      chunk,
      list,
      data.filter(([cell]) => !box || boxesMeet(box, boxAt(placeOf(chunk, cell)))),
    );
  }
  const patch = collector.finish();
  return box ? { ...patch, clears: true, boxes: [{ ...box, index: 0 }, ...patch.boxes] } : patch;
}
