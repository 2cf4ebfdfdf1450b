import type { Box } from './box.ts';
import { Cells, UNEDITED } from './cells.ts';

/** The edits within one chunk, laid over its generated or supplied blocks, and any preview laid over those. */
export class EditChunk extends Cells {
  /** Goes up with each change. */
  revision = 0;
  /** The edits alone, which are what the history and a save hold. They are a copy only under a preview. */
  lasting: Cells = this;
  preview: Cells | null = null;

  /** `bounds` covers every edit, in world coordinates. */
  constructor(
    readonly x: number,
    readonly y: number,
    readonly z: number,
    readonly bounds: Box,
  ) {
    super();
  }

  /** Call it again when `lasting` has changed under a preview. */
  show(preview: Cells | null): void {
    if (this.preview) this.copy(this.lasting);
    this.lasting = preview ? new Cells().copy(this) : this;
    this.preview = preview;
    preview?.forEachRun((start, length, id) => id === UNEDITED || this.setRun(start, length, id));
  }
}
