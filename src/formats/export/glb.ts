// Merged faces need a texture that repeats, so each tile is a picture of its own and not part of an atlas.
import {
  Document,
  TextureInfo,
  WebIO,
  type Accessor,
  type Material,
  type Texture,
} from '@gltf-transform/core';
import { encode } from 'fast-png';
import { TILE } from '../../constants.ts';
import { tileTexels, tintOf } from './materials.ts';
import type { Writer } from './region.ts';
import { meshSurfaces, type Surface } from './surfaces.ts';

/** In the order of the `LAYER_` constants. */
const ALPHA_MODES = ['OPAQUE', 'MASK', 'BLEND'] as const;

function toLinear(byte: number): number {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : Math.min(1, ((value + 0.055) / 1.055) ** 2.4);
}

function keepTexelsSharp(info: TextureInfo | null): void {
  info?.setMagFilter(TextureInfo.MagFilter.NEAREST).setMinFilter(TextureInfo.MinFilter.LINEAR_MIPMAP_LINEAR);
}

function materialOf(document: Document, { block, tile }: Surface, texture: Texture | null): Material {
  const tint = tintOf(block);
  const [r, g, b] = tint.map(toLinear);
  const material = document
    .createMaterial(block.definition.color ? block.name : tile)
    .setBaseColorFactor([r, g, b, tint[3] / 255])
    .setBaseColorTexture(texture)
    .setAlphaMode(ALPHA_MODES[block.layer])
    .setMetallicFactor(0);
  const glow = Math.max(...block.emission) / 15;
  if (glow > 0) material.setEmissiveFactor([r * glow, g * glow, b * glow]).setEmissiveTexture(texture);
  [material.getBaseColorTextureInfo(), material.getEmissiveTextureInfo()].forEach(keepTexelsSharp);
  return material;
}

export const write: Writer = async (snapshot, task) => {
  const document = new Document();
  document.getRoot().getAsset().generator = 'Voxelith';
  const buffer = document.createBuffer();
  const accessor = (type: 'SCALAR' | 'VEC2' | 'VEC3', array: Parameters<Accessor['setArray']>[0]): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const textures = new Map<string, Texture>();
  const textureOf = (tile: string): Texture => {
    if (!textures.has(tile)) {
      const image = encode({ width: TILE, height: TILE, data: tileTexels(tile, snapshot.registry) });
      textures.set(tile, document.createTexture(tile).setImage(image).setMimeType('image/png'));
    }
    return textures.get(tile)!;
  };

  const mesh = document.createMesh();
  for (const surface of await meshSurfaces(snapshot, task)) {
    const { tile, positions, normals, uvs, indices } = surface;
    const primitive = document
      .createPrimitive()
      .setMaterial(materialOf(document, surface, tile ? textureOf(tile) : null))
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(positions)))
      .setAttribute('NORMAL', accessor('VEC3', new Float32Array(normals)))
      .setIndices(
        accessor(
          'SCALAR',
          positions.length / 3 < 65535 ? new Uint16Array(indices) : new Uint32Array(indices),
        ),
      );
    if (tile) primitive.setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array(uvs)));
    mesh.addPrimitive(primitive);
  }
  document
    .getRoot()
    .setDefaultScene(document.createScene().addChild(document.createNode('blocks').setMesh(mesh)));
  return (await new WebIO().writeBinary(document)) as Uint8Array<ArrayBuffer>;
};
