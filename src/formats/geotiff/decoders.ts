// Gives geotiff our bounded codecs, and mends its predictors for big-endian files and for samples of 64 bits.
import { BaseDecoder, type GeoTIFFImage, type Pool } from 'geotiff';
import { CODECS } from './codecs.ts';

/** The predictor for whole samples. The other, for floats, works on bytes in one order for all files. */
const DIFFERENCES = 2;

function swapBytes(buffer: ArrayBufferLike, sampleBytes: number): void {
  for (let at = 0; at + sampleBytes <= buffer.byteLength; at += sampleBytes)
    new Uint8Array(buffer, at, sampleBytes).reverse();
}

function addUpRows(block: ArrayBufferLike, rowLength: number, stride: number): void {
  const samples = new BigUint64Array(block, 0, block.byteLength >> 3);
  for (let at = 0; at < samples.length; at++)
    if (at % rowLength >= stride) samples[at] += samples[at - stride];
}

/** What `readRasters` takes in place of a pool of workers. */
export function decodersFor(image: GeoTIFFImage): Pool {
  const sampleBytes = Math.ceil(image.getBitsPerSample() / 8);
  const blockBytes = image.getTileWidth() * image.getTileHeight() * image.getBytesPerPixel();
  const bindParameters: Pool['bindParameters'] = (compression, parameters) => {
    // geotiff undoes a predictor as if every file were little-endian.
    const needsSwap = !image.littleEndian && parameters.predictor > 1;
    const isWide = parameters.predictor === DIFFERENCES && sampleBytes === 8;
    const stride = parameters.planarConfiguration === 2 ? 1 : image.getSamplesPerPixel();
    class Decoder extends BaseDecoder {
      override async decodeBlock(packed: ArrayBufferLike): Promise<ArrayBufferLike> {
        const bytes = new Uint8Array(packed as ArrayBuffer);
        const block = (await CODECS[compression]!(bytes, blockBytes, parameters)).buffer;
        if (needsSwap && parameters.predictor === DIFFERENCES) swapBytes(block, sampleBytes);
        if (isWide) addUpRows(block, image.getTileWidth() * stride, stride);
        return block;
      }

      override async decode(packed: ArrayBufferLike): Promise<ArrayBufferLike> {
        const block = await super.decode(packed);
        if (needsSwap) swapBytes(block, sampleBytes);
        return block;
      }
    }
    return new Decoder(isWide ? { ...parameters, predictor: 1 } : parameters);
  };
  return { bindParameters } as Pool;
}
