import layProgram from '../../../../wgsl/diorama/lay.wgsl?render';
import type { Gpu, Texture } from '../../../backend/gpu.ts';
import { Gatherer } from '../recipe/gather.ts';
import type { Land } from '../recipe/land.ts';
import { NO_SLOT, PAGE_LIST_WIDTH } from '../layout.ts';
import { PageMaker, type MakerPipelines } from './maker.ts';
import type { Lamp } from '../recipe/recipe.ts';
import type { PagePlace } from './visible.ts';

/** A page's image is laid down as two triangles. */
export const PAGE_VERTICES = 6;

export interface DioramaPage {
  readonly place: PagePlace;
  /** Slots. A page that holds no surface has neither. */
  readonly solid: number;
  readonly transparent: number;
  readonly lamps: readonly Lamp[];
  /** An edit has reached it. It shows until it is made again. */
  isStale: boolean;
}

/** Pages without a surface cost no slot, and are remembered up to this many for each slot. */
const PAGES_A_SLOT = 8;

/** DioramaPage images of one fineness. A page stays until its slots are needed, the longest unseen going first. */
export class ImagePool {
  /** In the order in which they were last wanted. */
  readonly pages = new Map<string, DioramaPage>();
  readonly maker: PageMaker;
  readonly gatherer: Gatherer;
  /** What a draw of its pages binds. */
  readonly resources;
  /** Pages to draw: one instance for each. */
  listed = 0;
  /** One of them has water or glass. */
  hasTransparent = false;
  private readonly free: number[];
  private readonly uniforms;
  private readonly list: Texture;
  private readonly rows: Uint32Array;

  constructor(
    gpu: Gpu,
    pipelines: MakerPipelines,
    land: Land,
    size: number,
    readonly shift: number,
    slots: number,
  ) {
    this.gatherer = new Gatherer(land, size, shift);
    this.maker = new PageMaker(gpu, pipelines, this.gatherer, slots);
    const { capacity, slotsAcross } = this.maker;
    this.free = Array.from({ length: capacity }, (_, i) => capacity - 1 - i);
    const height = Math.ceil(capacity / PAGE_LIST_WIDTH);
    this.list = gpu.createTexture({ label: 'pages', format: 'rgba32uint', width: PAGE_LIST_WIDTH, height });
    this.rows = new Uint32Array(4 * PAGE_LIST_WIDTH * height);
    this.uniforms = gpu.createUniforms(layProgram.structs.Pool);
    this.uniforms.data.set('size', size);
    this.uniforms.data.set('shift', shift);
    this.uniforms.data.set('slotsAcross', slotsAcross);
    this.uniforms.upload();
    const { pageImages, pageCasters } = this.maker.textures;
    this.resources = { pool: this.uniforms, pageList: this.list, pageImages, pageCasters };
  }

  isFresh({ key }: PagePlace): boolean {
    return this.pages.get(key)?.isStale === false;
  }

  /** The first of the places are the last to be given up. */
  want(places: readonly PagePlace[]): void {
    for (let i = places.length - 1; i >= 0; i--) {
      const page = this.pages.get(places[i].key);
      if (page && this.pages.delete(page.place.key)) this.pages.set(page.place.key, page);
    }
  }

  /** `null` if there is no room without giving up a page that is to be kept. */
  make(
    place: PagePlace,
    cut: number,
    toward: readonly number[],
    isKept: (key: string) => boolean,
  ): DioramaPage | null {
    const { pages, free } = this;
    const { hasSolid, hasTransparent, top, lamps } = this.gatherer.gather(place.x, place.y, place.z, cut);
    const [needsSolid, needsTransparent] = [hasSolid && top > 0, hasTransparent && top > 0];
    this.drop(place.key);
    const isShort = (): boolean => free.length < +needsSolid + +needsTransparent;
    for (const key of pages.keys()) {
      if (!isShort() && pages.size < PAGES_A_SLOT * this.maker.capacity) break;
      if (!isKept(key)) this.drop(key);
    }
    if (isShort()) return null;
    const [solid, transparent] = [
      needsSolid ? free.pop()! : NO_SLOT,
      needsTransparent ? free.pop()! : NO_SLOT,
    ];
    if (needsSolid || needsTransparent) this.maker.make(solid, transparent, toward);
    const page = { place, solid, transparent, lamps, isStale: false };
    pages.set(place.key, page);
    return page;
  }

  /** Lists those of the places that it has a surface for. */
  show(places: readonly PagePlace[]): void {
    this.listed = 0;
    this.hasTransparent = false;
    for (const { key, x, y, z } of places) {
      const page = this.pages.get(key);
      if (!page || !hasSurface(page)) continue;
      this.hasTransparent ||= page.transparent !== NO_SLOT;
      this.rows.set([x, y, z, page.solid | (page.transparent << 16)], 4 * this.listed++);
    }
    this.list.write(this.rows);
  }

  dispose(): void {
    for (const object of [this.maker, this.list, this.uniforms]) object.dispose();
  }

  private drop(key: string): void {
    const page = this.pages.get(key);
    if (!page) return;
    this.pages.delete(key);
    for (const slot of [page.solid, page.transparent]) if (slot !== NO_SLOT) this.free.push(slot);
  }
}

export function hasSurface({ solid, transparent }: DioramaPage): boolean {
  return solid !== NO_SLOT || transparent !== NO_SLOT;
}
