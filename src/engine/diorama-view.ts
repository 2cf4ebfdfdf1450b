// The diorama's code, which is loaded on demand as one piece.
export { DioramaControls } from '../game/diorama-controls.ts';
export { DioramaRenderer } from '../render/diorama/index.ts';
export { Projection } from '../render/diorama/projection.ts';
