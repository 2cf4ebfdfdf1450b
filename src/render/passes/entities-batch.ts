import type { Gpu, Region, Texture } from '../../backend/gpu.ts';
import { TABLE_WIDTH } from '../../constants.ts';
import type { SceneEntity } from '../../entities/entity.ts';
import { TILE_WORD, VERTEX_WORDS, type Shape } from '../../entities/shape.ts';
import type { Records } from '../blocks/records.ts';
import type { BlockTables } from '../blocks/tables.ts';
import type { ViewUniforms } from '../view-uniforms.ts';

const INSTANCE_WORDS = 28;
const ROW_INSTANCES = 64;

/** From the model to the world, when each was last drawn. */
const lastPlaces = new WeakMap<SceneEntity, Float64Array>();

function isInView(
  { shown, sphere }: SceneEntity,
  { planes, position }: ViewUniforms,
  viewDistance: number,
): boolean {
  const x = shown[0] + sphere[0] - position[0];
  const y = shown[1] + sphere[1] - position[1];
  const z = shown[2] + sphere[2] - position[2];
  for (let at = 0; at < planes.length; at += 4) {
    const length = Math.sqrt(planes[at] ** 2 + planes[at + 1] ** 2 + planes[at + 2] ** 2);
    if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < -sphere[3] * length)
      return false;
  }
  return x * x + z * z < (viewDistance + sphere[3]) ** 2;
}

interface ModelResources {
  view: ViewUniforms['uniforms'];
  modelVertices: Texture;
  modelInstances: Texture;
}

/** One model on the GPU, with its instances: those in view first, and then the rest that cast shadows. */
export class Batch {
  inView = 0;
  /** Instances to draw into a shadow map: 0 if none casts. */
  casters = 0;
  /** Frames since it was last filled. */
  idleFrames = 0;
  private readonly vertices: Texture;
  private instances: Texture | null = null;
  private words = new Uint32Array();
  private floats = new Float32Array();
  private readonly region: Region = { x: 0, y: 0, width: (INSTANCE_WORDS / 4) * ROW_INSTANCES, height: 0 };
  private records: Records | null = null;
  private readonly bound = {} as ModelResources;

  constructor(
    private readonly gpu: Gpu,
    readonly shape: Shape,
  ) {
    const texels = Math.max(shape.vertices.length / 4, 1);
    const [width, height] = [Math.min(texels, TABLE_WIDTH), Math.ceil(texels / TABLE_WIDTH)];
    this.vertices = gpu.createTexture({ label: 'model vertices', format: 'rgba32uint', width, height });
  }

  get vertexCount(): number {
    return this.shape.vertices.length / VERTEX_WORDS;
  }

  fill(entities: Set<SceneEntity>, camera: ViewUniforms, viewDistance: number, blocks: BlockTables): void {
    this.idleFrames = 0;
    if (this.vertexCount === 0) return;
    if (blocks.records !== this.records) this.uploadVertices(blocks);
    if (entities.size * INSTANCE_WORDS > this.words.length) this.grow(entities.size);
    let count = 0;
    let casts = false;
    for (let round = 0; round < 2; round++) {
      for (const entity of entities) {
        if (!entity.visible || (round === 1 && !entity.shadows)) continue;
        if (isInView(entity, camera, viewDistance) !== (round === 0)) continue;
        this.write(entity, count++ * INSTANCE_WORDS, camera.position);
        casts ||= entity.shadows;
      }
      if (round === 0) this.inView = count;
    }
    this.casters = casts ? count : 0;
    this.region.height = Math.ceil(count / ROW_INSTANCES);
    if (count > 0) this.instances!.write(this.words, this.region);
  }

  /** What a draw of it binds. The object is reused. */
  seenBy({ uniforms }: ViewUniforms): ModelResources {
    const { bound } = this;
    bound.view = uniforms;
    bound.modelVertices = this.vertices;
    bound.modelInstances = this.instances!;
    return bound;
  }

  dispose(): void {
    this.vertices.dispose();
    this.instances?.dispose();
  }

  private write(entity: SceneEntity, at: number, camera: Float64Array): void {
    const { words, floats } = this;
    const { matrix, shown, color, shadows } = entity;
    const isNew = !lastPlaces.has(entity);
    if (isNew) lastPlaces.set(entity, new Float64Array(12));
    const last = lastPlaces.get(entity)!;
    for (let i = 0; i < 12; i++) {
      const isShift = (i & 3) === 3;
      const now = matrix[i] + (isShift ? shown[i >> 2] : 0);
      floats[at + i] = now - (isShift ? camera[i >> 2] : 0);
      floats[at + 16 + i] = (isNew ? now : last[i]) - (isShift ? camera[i >> 2] : 0);
      last[i] = now;
    }
    words[at + 12] = color;
    words[at + 13] = shadows ? 1 : 0;
  }

  private uploadVertices(blocks: BlockTables): void {
    this.records = blocks.records;
    const { vertices, materials } = this.shape;
    const { width, height } = this.vertices.spec;
    const records = materials.map(blocks.lookups.record);
    const texels = new Uint32Array(4 * width * height);
    texels.set(vertices);
    for (let at = TILE_WORD; at < vertices.length; at += VERTEX_WORDS) texels[at] = records[texels[at]];
    this.vertices.write(texels);
  }

  private grow(count: number): void {
    const height = 2 ** Math.ceil(Math.log2(Math.ceil(count / ROW_INSTANCES)));
    const { width } = this.region;
    this.instances?.dispose();
    this.instances = this.gpu.createTexture({
      label: 'model instances',
      format: 'rgba32uint',
      width,
      height,
    });
    this.words = new Uint32Array(4 * width * height);
    this.floats = new Float32Array(this.words.buffer);
  }
}
