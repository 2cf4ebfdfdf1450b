import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import type { Plugin } from 'vite';

/**
 * `import image from './x.png?pixels'` gives the image's exact RGBA bytes. Decoding in the browser would go
 * through a canvas, which premultiplies alpha and, in privacy modes, adds noise.
 */
export function pixelsPlugin(): Plugin {
  return {
    name: 'voxelith-pixels',
    enforce: 'pre',
    load(id) {
      const [path, query] = id.split('?');
      if (!new URLSearchParams(query).has('pixels')) return null;
      this.addWatchFile(path);
      const { width, height, data, channels, depth } = decode(readFileSync(path));
      if (channels !== 4 || depth !== 8) this.error(`${path} must be an 8-bit RGBA PNG.`);
      const base64 = Buffer.from(data as Uint8Array).toString('base64');
      return { code: `export default ${JSON.stringify({ width, height, base64 })};`, moduleType: 'js' };
    },
  };
}
