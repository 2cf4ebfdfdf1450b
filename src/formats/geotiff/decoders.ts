// Decoders that stop at the size of a block. geotiff's own have no bound, and its LZW can loop forever on
// damaged data.
import { BaseDecoder, getDecoder, type GeoTIFFImage, type Pool } from 'geotiff';
import { inflateBytes } from '../container/inflate.ts';
import { damaged } from '../errors.ts';

const [CLEAR, END, FIRST_FREE, CODES] = [256, 257, 258, 4096];
/** The predictor for whole samples. The other, for floats, works on bytes in one order for all files. */
const DIFFERENCES = 2;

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

const BOUNDED: Record<number, (packed: Uint8Array, limit: number) => Uint8Array<ArrayBuffer>> = {
  5: decodeLzw,
  8: decodeDeflate,
  32946: decodeDeflate,
};

function decodeDeflate(packed: Uint8Array, limit: number): Uint8Array<ArrayBuffer> {
  return inflateBytes(packed, 'zlib', limit, () => damaged('a block has more samples than its size says'));
}

function swapBytes(buffer: ArrayBufferLike, sampleBytes: number): void {
  for (let at = 0; at + sampleBytes <= buffer.byteLength; at += sampleBytes)
    new Uint8Array(buffer, at, sampleBytes).reverse();
}

/** What `readRasters` takes in place of a pool of workers. */
export function decodersFor(image: GeoTIFFImage): Pool {
  const sampleBytes = Math.ceil(image.getBitsPerSample() / 8);
  const blockBytes = image.getTileWidth() * image.getTileHeight() * image.getBytesPerPixel();
  const bindParameters: Pool['bindParameters'] = (compression, parameters) => {
    // geotiff undoes a predictor as if every file were little-endian.
    const needsSwap = !image.littleEndian && parameters.predictor > 1;
    class Decoder extends BaseDecoder {
      override async decodeBlock(packed: ArrayBufferLike): Promise<ArrayBufferLike> {
        const block =
          BOUNDED[compression]?.(new Uint8Array(packed), blockBytes).buffer ??
          (await (await getDecoder(compression, parameters)).decodeBlock(packed));
        if (needsSwap && parameters.predictor === DIFFERENCES) swapBytes(block, sampleBytes);
        return block;
      }

      override async decode(packed: ArrayBufferLike): Promise<ArrayBufferLike> {
        const block = await super.decode(packed);
        if (needsSwap) swapBytes(block, sampleBytes);
        return block;
      }
    }
    return new Decoder(parameters);
  };
  return { bindParameters } as Pool;
}
