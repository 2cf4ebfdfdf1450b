import { PADDED_VOLUME } from '../constants.ts';
import type { Volume } from './chunk.ts';

/**
 * A chunk's edits, ready to be laid over its generated volume wherever that is made. It has two words for each run of
 * voxels along a row: the first one's index with the length above bit 16, and the voxel. No two runs overlap.
 */
export type Overlay = Int32Array<ArrayBuffer>;

/** With every voxel a run of its own. */
export const MAX_OVERLAY_WORDS = 2 * PADDED_VOLUME;

/** Twin of wgsl/meshing/overlay.wgsl. */
export function layOverlay(overlay: Overlay, volume: Volume): Volume {
  for (let at = 0; at < overlay.length; at += 2) {
    const first = overlay[at] & 0xffff;
    for (let i = first + (overlay[at] >> 16) - 1; i >= first; i--) volume[i] = overlay[at + 1];
  }
  return volume;
}
