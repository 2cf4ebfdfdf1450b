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
import { channelsOf } from '../../blocks/art/material.ts';
import { pictureOf } from '../../blocks/art/pictures.ts';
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

function nameOf({ block, material: { tile } }: Surface): string {
  return typeof tile === 'string' ? tile : block.definition.name;
}

function materialOf(document: Document, surface: Surface, texture: Texture | null): Material {
  const { block } = surface;
  const { color, layer = block.layer, emission = Math.max(...block.emission) } = surface.material;
  const tint = channelsOf(color);
  const [r, g, b] = tint.map(toLinear);
  const material = document
    .createMaterial(color ? block.name : nameOf(surface))
    .setBaseColorFactor([r, g, b, tint[3] / 255])
    .setBaseColorTexture(texture)
    .setAlphaMode(ALPHA_MODES[layer])
    .setMetallicFactor(0);
  const glow = emission / 15;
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
  const textures = new Map<unknown, Texture>();
  const textureOf = (surface: Surface): Texture => {
    const { material } = surface;
    const key = material.turn || material.tint ? material : material.tile;
    if (!textures.has(key)) {
      const { side, data } = pictureOf(material, snapshot.registry.tiles);
      const image = encode({ width: side, height: side, data });
      textures.set(key, document.createTexture(nameOf(surface)).setImage(image).setMimeType('image/png'));
    }
    return textures.get(key)!;
  };

  const mesh = document.createMesh();
  for (const surface of await meshSurfaces(snapshot, task)) {
    const { material, positions, normals, uvs, indices } = surface;
    const texture = material.tile || material.tint ? textureOf(surface) : null;
    const primitive = document
      .createPrimitive()
      .setMaterial(materialOf(document, surface, texture))
      .setAttribute('POSITION', accessor('VEC3', new Float32Array(positions)))
      .setAttribute('NORMAL', accessor('VEC3', new Float32Array(normals)))
      .setIndices(
        accessor(
          'SCALAR',
          positions.length / 3 < 65535 ? new Uint16Array(indices) : new Uint32Array(indices),
        ),
      );
    if (texture) primitive.setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array(uvs)));
    mesh.addPrimitive(primitive);
  }
  document
    .getRoot()
    .setDefaultScene(document.createScene().addChild(document.createNode('blocks').setMesh(mesh)));
  return (await new WebIO().writeBinary(document)) as Uint8Array<ArrayBuffer>;
};
