import solidProgram from '../../../wgsl/render/entities/solid.wgsl?render';
import { textureBytes, type Gpu, type Texture, type Uniforms } from '../../backend/gpu.ts';
import { TILE_WORD, VERTEX_WORDS, type Part, type Picture, type Shape } from '../../entities/models/shape.ts';
import type { Records } from '../blocks/records.ts';
import type { BlockTables } from '../blocks/tables.ts';
import type { Pictures } from './pictures.ts';
import { createTable, writeTable } from './rows.ts';

const WHITE: Picture = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };

/** What a draw of one part binds, beside its instances. */
export interface GpuPart {
  readonly source: Part;
  readonly vertexCount: number;
  /** It is drawn over the picture, even for an entity that is opaque. */
  readonly isBlended: boolean;
  readonly part: Uniforms<Wgsl.PartFields>;
  readonly modelVertices: Texture;
  readonly modelSkins: Texture;
  readonly modelPicture: Texture;
}

/** A shape on the GPU. */
export class GpuModel {
  readonly parts: GpuPart[];
  readonly bytes: number;
  private records: Records | null = null;

  /** With `isDithered`, what would be blended is drawn in a share of the pixels. */
  constructor(
    gpu: Gpu,
    private readonly shape: Shape,
    private readonly pictures: Pictures,
    isDithered: boolean,
  ) {
    this.parts = shape.parts.map((source) => {
      const {
        vertices,
        skin,
        picture,
        wraps = [0, 0],
        cutoff = 0,
        opacity = 1,
        isSmooth,
        isTransparent,
      } = source;
      const vertexCount = vertices.length / VERTEX_WORDS;
      const isBlended = Boolean(isTransparent) || opacity < 1;
      const part = gpu.createUniforms(solidProgram.structs.Part);
      part.data.set('wraps', wraps);
      part.data.set('cutoff', cutoff);
      part.data.set('opacity', opacity);
      part.data.set('bones', skin ? shape.character!.skeleton.bones : 0);
      part.data.set('hasPicture', Number(picture !== undefined));
      part.data.set('isSmooth', Number(isSmooth === true));
      part.data.set('isTransparent', Number(isTransparent === true));
      part.data.set('isDithered', Number(isDithered));
      part.upload();
      const modelVertices = createTable(gpu, 'model vertices', vertices.length / 4);
      const modelSkins = skin
        ? writeTable(createTable(gpu, 'model skins', vertexCount), skin)
        : modelVertices;
      return {
        source,
        vertexCount,
        isBlended,
        part,
        modelVertices,
        modelSkins,
        modelPicture: pictures.take(picture ?? WHITE),
      };
    });
    const textures = new Set(
      this.parts.flatMap((part) => [part.modelVertices, part.modelSkins, part.modelPicture]),
    );
    this.bytes = [...textures].reduce((sum, { spec }) => sum + textureBytes(spec), 0);
  }

  /** Its vertices name their tiles by numbers that can change. */
  follow(blocks: BlockTables): void {
    if (blocks.records === this.records) return;
    this.records = blocks.records;
    const records = this.shape.materials.map(blocks.lookups.record);
    for (const { source, modelVertices } of this.parts) {
      const words = source.vertices.slice();
      for (let at = TILE_WORD; at < words.length; at += VERTEX_WORDS) words[at] = records[words[at]];
      writeTable(modelVertices, words);
    }
  }

  dispose(): void {
    for (const { source, part, modelVertices, modelSkins } of this.parts) {
      for (const held of [part, modelVertices, modelSkins]) held.dispose();
      this.pictures.giveBack(source.picture ?? WHITE);
    }
  }
}
