import { TextureInfo, type GLTF, type Material, type Texture } from '@gltf-transform/core';
import decodeJpeg from 'jpeg-js/lib/decoder.js';
import type { Mesh, Wrap } from '../../meshing/triangles.ts';
import { spells } from '../container/data.ts';
import { causeOf, fail, quote } from '../errors.ts';
import { checkBytes, MAX_BYTES, MAX_TEXTURE_SIDE } from '../limits.ts';
import { copyPixels } from '../raster/picture.ts';
import { decodePicture, sizeOfPng } from '../raster/png.ts';

type Picture = NonNullable<Mesh['texture']>;

/** How a material paints its primitives. */
export interface Paint {
  look: Omit<Mesh, 'positions'>;
  /** Linear. */
  color: number[];
  /** The attribute that its texture goes by, and what is done to that. */
  uvName: string;
  mapUv(uv: number[]): number[];
}

interface UvTransform {
  offset?: number[];
  rotation?: number;
  scale?: number[];
  texCoord?: number;
}

const LAYERS = { OPAQUE: 'opaque', MASK: 'cutout', BLEND: 'transparent' } as const;
const WRAPS: Record<number, Wrap> = {
  [TextureInfo.WrapMode.CLAMP_TO_EDGE]: 'clamp',
  [TextureInfo.WrapMode.MIRRORED_REPEAT]: 'mirror',
};

function checkSize(...sides: number[]): void {
  if (Math.max(...sides) > MAX_TEXTURE_SIDE)
    fail(`It is ${sides.join(' × ')}, and the limit is ${MAX_TEXTURE_SIDE} a side.`);
}

function decode(bytes: Uint8Array): Picture {
  if (spells(bytes, '\xff\xd8')) {
    const { width, height, data } = decodeJpeg(bytes, {
      useTArray: true,
      maxResolutionInMP: (2 * MAX_TEXTURE_SIDE ** 2) / 1e6,
      maxMemoryUsageInMB: 1024,
    });
    checkSize(width, height);
    return { width, height, data };
  }
  if (!spells(bytes, '\x89PNG')) fail('It is neither a PNG nor a JPEG.');
  checkSize(...sizeOfPng(bytes));
  const picture = decodePicture(bytes);
  const { width, height } = picture;
  const data = new Uint8Array(4 * width * height);
  copyPixels(picture, [0, 0], [width, height], data);
  return { width, height, data };
}

/** Decodes each texture once. */
export class Painter {
  private readonly pictures = new Map<Texture, Picture>();
  private bytes = 0;

  /** `given` is the material's JSON, which has its extensions. */
  paintOf(material: Material | null, given: GLTF.IMaterial | undefined): Paint {
    const texture = material?.getBaseColorTexture();
    const info = material?.getBaseColorTextureInfo();
    const transform = given?.pbrMetallicRoughness?.baseColorTexture?.extensions?.KHR_texture_transform as
      UvTransform | undefined;
    const {
      offset = [0, 0],
      rotation = 0,
      scale = [1, 1],
      texCoord = info?.getTexCoord() ?? 0,
    } = transform ?? {};
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const [red, green, blue, alpha] = material?.getBaseColorFactor() ?? [1, 1, 1, 1];
    const layer = LAYERS[material?.getAlphaMode() ?? 'OPAQUE'];
    // A glow has the colour of the surface, so a picture of its own cannot be shown.
    const glow =
      material && (material.getEmissiveTexture() ?? texture) === texture
        ? material.getEmissiveFactor()
        : [0, 0, 0];
    const share = (value: number): number => Math.min(Math.max(value, 0), 1);
    return {
      look: {
        layer,
        doubleSided: material?.getDoubleSided() ?? false,
        emission: Math.round(15 * share(Math.max(...glow))),
        opacity: layer === 'transparent' ? share(alpha) : 1,
        cutoff: share((material?.getAlphaCutoff() ?? 0) / Math.max(alpha, 1e-6)),
        ...(texture &&
          info && {
            texture: this.pictureOf(texture),
            smooth: info.getMagFilter() !== TextureInfo.MagFilter.NEAREST,
            wrap: [WRAPS[info.getWrapS()] ?? 'repeat', WRAPS[info.getWrapT()] ?? 'repeat'],
          }),
      },
      color: [red, green, blue].map((part, i) => Math.max(part, glow[i])),
      uvName: `TEXCOORD_${texCoord}`,
      mapUv: ([u, v]) => [
        offset[0] + cos * scale[0] * u + sin * scale[1] * v,
        offset[1] - sin * scale[0] * u + cos * scale[1] * v,
      ],
    };
  }

  private pictureOf(texture: Texture): Picture {
    if (this.pictures.has(texture)) return this.pictures.get(texture)!;
    try {
      this.pictures.set(texture, decode(texture.getImage() ?? new Uint8Array()));
    } catch (error) {
      fail(
        `Its texture ${quote(texture.getURI() || texture.getName() || 'with no name')} cannot be read. ${causeOf(error)}`,
      );
    }
    checkBytes((this.bytes += this.pictures.get(texture)!.data.length), MAX_BYTES, 'inflates to');
    return this.pictures.get(texture)!;
  }
}
