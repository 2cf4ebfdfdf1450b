import type { Camera, Color, Object3D, Vector3, WebGLRenderer } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import type { Settings } from '../renderer/settings.ts';
import type { WorldConfig } from '../world/config.ts';
import type { World } from '../world/types.ts';

export type ThreeRenderer = WebGLRenderer | WebGPURenderer;

/** three.js decides the size of the picture, and when it is drawn. */
export type VoxelsSettings = Omit<Settings, 'pixelRatio' | 'redraw'>;

export interface VoxelsOptions extends VoxelsSettings {
  /** The voxels draw on its context or device, and show only in what it renders. */
  renderer: ThreeRenderer;
  /** A world, a config, or a config as JSON text. */
  world?: World | WorldConfig | string;
}

/** What a `DirectionalLight` needs to light meshes as the blocks are lit. By night it is the moon. */
export interface Sun {
  /** Toward the light, in the scene's space, with length 1. */
  readonly direction: Vector3;
  readonly color: Color;
  readonly intensity: number;
}

/** A world in a three.js scene. In its own space a unit is a block. It can be moved, turned and evenly scaled. */
export interface Voxels extends Object3D {
  world: World;
  /** 0 to 24. It stays where it is put. */
  hour: number;
  /** For the present `hour`. Each read fills in the same object. */
  readonly sun: Sun;
  /** Replaces the settings named, and leaves the rest. Set one to `undefined` to use the quality level's value again. */
  configure(settings: VoxelsSettings): void;
  /** Resolves once all that this camera should see is generated and lit, so that the next render is complete. */
  settled(camera: Camera): Promise<void>;
  /** Leaves the scene, and frees every GPU object and worker. The world and three's renderer live on. */
  dispose(): void;
}
