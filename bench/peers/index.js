// Bundled by scripts/bench/peers.ts. bench/harness/contestants/peers.ts states the types.
export { prepareAoMesher } from './ao-mesher.js';
export { prepareDeepslate } from './deepslate.js';
export { prepareDeepslateTerrain } from './deepslate-terrain.js';
export { createNoa } from './noa.js';
