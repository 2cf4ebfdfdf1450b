import { checkInteger, checkNumber, checkVec3, frozenVec3, refuse, type Vec3 } from '../../common/check.ts';
import { MAX_COORDINATE } from '../../constants.ts';

export const VIEWS = ['perspective', 'diorama'] as const;
export type ViewName = (typeof VIEWS)[number];

export const MIN_SPAN = 8;
export const MAX_SPAN = 160;
const MB = 2 ** 20;

/** A diagnostic, which may gain members. All is 0 while the diorama is not shown. */
export interface DioramaStats {
  voxelsPerBlock: number;
  /** The fine pages in the picture that hold a surface, and the voxels that they stand for. */
  pages: number;
  voxels: number;
  pendingPages: number;
  /** Fine pages and their voxels, since the diorama was first shown on this device. */
  pagesMade: number;
  voxelsMade: number;
  /** Of the pools of page images, and of the textures that a page is made in. */
  bytes: number;
}

/** What `engine.view = 'diorama'` shows. It can be set at any time. */
export interface Diorama {
  /** The point in the picture's middle. `camera.lookAt` and `camera.frame` set it too. */
  center: Vec3;
  /** The height in blocks of a tower that would fill the picture: 8 to 160, and 45 at first. */
  span: number;
  /** Quarter turns, 0 to 3. At 0 the view is from +x and +z. */
  turns: number;
  /** Nothing shows from this y up. */
  cut: number | null;
  /** Voxels along a block. `'auto'` takes about one a pixel, as far as the pool allows. */
  detail: 4 | 8 | 16 | 'auto';
  /** Blocks along a page: 2 to 12, and 8 at first. */
  pageSize: number;
  /** The most that the pool of fine page images may take: 8 MB to 1 GB, and 192 MB at first. */
  memoryBudget: number;
  /** The solid point that shows at CSS pixels from the canvas's top left corner, or `null` if there is none. */
  pick(x: number, y: number): Promise<Vec3 | null>;
  stats(): DioramaStats;
}

export type DioramaHost = Pick<Diorama, 'pick' | 'stats'>;

export class DioramaState implements Diorama {
  readonly point = new Float64Array(3);
  readonly #values: Omit<Diorama, 'center' | keyof DioramaHost> = {
    span: 45,
    turns: 0,
    cut: null,
    detail: 'auto',
    pageSize: 8,
    memoryBudget: 192 * MB,
  };

  constructor(private readonly host: DioramaHost) {}

  get center(): Vec3 {
    return frozenVec3(this.point);
  }

  set center(value: Vec3) {
    this.point.set(checkVec3('diorama.center', value, MAX_COORDINATE));
  }

  get span(): number {
    return this.#values.span;
  }

  set span(value: number) {
    this.#values.span = checkNumber('diorama.span', value, MIN_SPAN, MAX_SPAN);
  }

  get turns(): number {
    return this.#values.turns;
  }

  set turns(value: number) {
    this.#values.turns = checkInteger('diorama.turns', value, -1e9, 1e9) & 3;
  }

  get cut(): number | null {
    return this.#values.cut;
  }

  set cut(value: number | null) {
    this.#values.cut =
      value === null ? null : checkInteger('diorama.cut', value, -MAX_COORDINATE, MAX_COORDINATE);
  }

  get detail(): Diorama['detail'] {
    return this.#values.detail;
  }

  set detail(value: Diorama['detail']) {
    if (![4, 8, 16, 'auto'].includes(value)) refuse('diorama.detail', '4, 8, 16 or "auto"', value);
    this.#values.detail = value;
  }

  get pageSize(): number {
    return this.#values.pageSize;
  }

  set pageSize(value: number) {
    this.#values.pageSize = checkInteger('diorama.pageSize', value, 2, 12);
  }

  get memoryBudget(): number {
    return this.#values.memoryBudget;
  }

  set memoryBudget(value: number) {
    this.#values.memoryBudget = checkNumber('diorama.memoryBudget', value, 8 * MB, 1024 * MB);
  }

  async pick(x: number, y: number): Promise<Vec3 | null> {
    return this.host.pick(checkNumber('x', x, -1e9, 1e9), checkNumber('y', y, -1e9, 1e9));
  }

  stats(): DioramaStats {
    return this.host.stats();
  }
}
