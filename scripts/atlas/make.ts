// Writes assets/atlas.png and assets/atlas.json. Run `npm run atlas` after changing a tile.

import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { drawAtlas } from './atlas.ts';

const assets = new URL('../../assets/', import.meta.url);
const { names, ...image } = drawAtlas();

writeFileSync(new URL('atlas.png', assets), encode({ ...image, depth: 8, channels: 4 }));
writeFileSync(new URL('atlas.json', assets), `${JSON.stringify(names, null, 2)}\n`);
console.log(`Drew ${names.length} tiles, ${image.width} x ${image.height} texels.`);
