import type { Box } from './box.ts';
import { Cells } from './cells.ts';

/** The edits within one chunk, laid over its generated or supplied blocks. */
export class EditChunk extends Cells {
  /** Goes up with each change. */
  revision = 0;

  /** `bounds` covers every edit, in world coordinates. */
  constructor(
    readonly x: number,
    readonly y: number,
    readonly z: number,
    readonly bounds: Box,
  ) {
    super();
  }
}
