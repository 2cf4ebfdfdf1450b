import { copyBox, growBox, type Box } from '../world/box.ts';

/** Beyond this many, the last box takes in all the rest. */
const MAX_BOXES = 256;

/** Where what a pool draws has changed, for whoever keeps a picture of it. */
export class ChangedBoxes {
  /** Goes up with each change. */
  revision = 0;
  private boxes: Box[] = [];

  add(box: Box): void {
    const { boxes } = this;
    this.revision++;
    if (boxes.length < MAX_BOXES) boxes.push(copyBox(box));
    else growBox(boxes[MAX_BOXES - 1], box);
  }

  /** Those since the last call. */
  take(): readonly Box[] {
    const { boxes } = this;
    if (boxes.length > 0) this.boxes = [];
    return boxes;
  }
}
