import type { Vec3 } from '../../common/check.ts';
import type { FileData, FileModel, Heightmap, JobOptions, WorldFile } from '../../formats/index.ts';
import type { Settings } from '../../renderer/settings.ts';
import type { Section } from '../../world/section.ts';
import type { World } from '../../world/types.ts';

/** What a reader gives. A list is the frames of an animation. */
export type SceneContent = FileModel | readonly FileModel[] | WorldFile | Heightmap;

/** How large a heightmap is made. */
export interface Scales {
  /** Blocks from west to east. */
  width: number;
  /** Blocks from the lowest point to the highest. */
  relief: number;
  /** In the file's own unit, or `null` for no sea. */
  seaLevel: number | null;
}

export interface SceneOptions extends JobOptions {
  /** For what was read with `names: 'minecraft'`: the resource packs, which can be none. */
  packs?: readonly FileData[];
  /** `false` leaves out the ground that a model stands on. */
  floor?: boolean;
  scales?: Scales;
}

/** Both corners are included. */
export interface SceneBox {
  readonly min: Vec3;
  readonly max: Vec3;
}

/** A world that shows a file, and how best to look at it. */
export interface FileScene {
  readonly world: World;
  /** Around all that the file can have. */
  readonly bounds: SceneBox;
  /** For `camera.frame`, once the camera looks along `direction`. */
  readonly framed: SceneBox;
  readonly direction: Vec3;
  /** In degrees. A model looks distorted through the wide lens of a game. */
  readonly fov?: number;
  /** It lights that view from the side. */
  readonly hour: number;
  readonly settings: Pick<Settings, 'viewDistance' | 'lod'> & {
    effects: Exclude<Settings['effects'], boolean | undefined>;
  };
  /** Takes the roof off a world that has one. */
  readonly section: Section | null;
  /** Add it to a place in the world to get the place in the file. */
  readonly offset: Vec3;
  /** Of a Minecraft world: a block of its ground, near where players start. */
  readonly ground?: Vec3;
  /** Of a heightmap. */
  readonly scales?: Scales;
  /** Of an animation: puts that frame into the world. */
  showFrame?(frame: number): void;
}
