import { readFileSync } from 'node:fs';
import { readGltf } from '../../src/formats/index.ts';

export const FIGURE_BYTES = readFileSync(new URL('../../assets/figure.glb', import.meta.url));
export const readFigure = () => readGltf(FIGURE_BYTES, 'figure.glb');
