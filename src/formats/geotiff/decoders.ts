// Decoders that stop at the size of a block. geotiff's own have no bound, and its LZW can loop forever on
// damaged data.
import { addDecoder, BaseDecoder } from 'geotiff';
import { inflateBytes } from '../container/inflate.ts';
import { damaged } from '../errors.ts';

const [CLEAR, END, FIRST_FREE, CODES] = [256, 257, 258, 4096];

/** Every entry of the dictionary is a stretch of the output, so it keeps only where each starts. */
function decodeLzw(packed: Uint8Array, limit: number): Uint8Array<ArrayBuffer> {
  const out = new Uint8Array(limit);
  // Entry c runs from starts[c] to the first byte of what came next, at starts[c + 1].
  const starts = new Int32Array(CODES + 1);
  let [length, next, bits] = [0, FIRST_FREE, 9];
  for (let bit = 0; length < limit && bit + bits <= 8 * packed.length;) {
    const at = Math.floor(bit / 8);
    const code =
      (((packed[at] << 16) | (packed[at + 1] << 8) | packed[at + 2]) >> (24 - (bit % 8) - bits)) &
      ((1 << bits) - 1);
    bit += bits;
    if (code === END) break;
    if (code === CLEAR) {
      [next, bits] = [FIRST_FREE, 9];
      continue;
    }
    if (code >= next) damaged('its LZW data is not valid');
    if (next <= CODES) starts[next++] = length;
    if (code < CLEAR) out[length++] = code;
    else
      for (let from = starts[code]; from <= starts[code + 1] && length < limit;) out[length++] = out[from++];
    if (next === 1 << bits && bits < 12) bits++;
  }
  return out.slice(0, length);
}

function register(
  compressions: number[],
  decode: (packed: Uint8Array, limit: number) => Uint8Array<ArrayBuffer>,
): void {
  class Decoder extends BaseDecoder {
    override decodeBlock(buffer: ArrayBuffer): ArrayBuffer {
      const { tileWidth, tileHeight, bitsPerSample } = this.parameters;
      const pixelBits = Array.from(bitsPerSample as ArrayLike<number>).reduce((sum, bits) => sum + bits, 0);
      return decode(new Uint8Array(buffer), Math.ceil((tileWidth * pixelBits) / 8) * tileHeight).buffer;
    }
  }
  addDecoder(
    compressions,
    async () => Decoder,
    async (fields) => {
      const height = Number(await fields.loadValue('ImageLength'));
      const isTiled = !fields.hasTag('StripOffsets');
      return {
        tileWidth: Number(await fields.loadValue(isTiled ? 'TileWidth' : 'ImageWidth')),
        // A file of one strip can give it 2^32 - 1 rows.
        tileHeight: isTiled
          ? Number(await fields.loadValue('TileLength'))
          : Math.min(Number(await fields.loadValue('RowsPerStrip')) || height, height),
        planarConfiguration: Number(await fields.loadValue('PlanarConfiguration')) || 1,
        bitsPerSample: (await fields.loadValue('BitsPerSample'))!,
        predictor: Number(await fields.loadValue('Predictor')) || 1,
      };
    },
  );
}

export function registerDecoders(): void {
  register([5], decodeLzw);
  register([8, 32946], (packed, limit) =>
    inflateBytes(packed, 'zlib', limit, () => damaged('a block has more samples than its size says')),
  );
}
