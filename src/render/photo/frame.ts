import type { Geometry } from '../../backend/geometry.ts';
import { CameraFrame } from '../camera-frame.ts';
import type { DeviceContext, Meshes, Pass } from '../context.ts';
import type { ListContext } from '../pass-list.ts';
import { AirPass } from '../passes/air.ts';
import { BlocksPass } from '../passes/blocks.ts';
import { ComposePass } from '../passes/compose.ts';
import { DynamicLightsPass } from '../passes/dynamic-lights.ts';
import { EntityPass } from '../passes/entities.ts';
import { FloodPass } from '../passes/flood-light.ts';
import { FramePass } from '../passes/frame.ts';
import { GrassPass } from '../passes/grass.ts';
import { PanesPass } from '../passes/panes.ts';
import { ShadowPass } from '../passes/shadows.ts';
import { SkyTablePass } from '../passes/sky-table.ts';
import { SkyPass } from '../passes/sky.ts';
import { TerrainPass } from '../passes/terrain.ts';
import { TransparentPass } from '../passes/transparent.ts';
import { HdrEffectsPass } from '../passes/user-effects.ts';
import { WeatherPass } from '../passes/weather.ts';
import type { Scene } from '../scene.ts';
import { FilmPass } from './film.ts';
import { PhotoLightingPass, SkyShadowPass } from './lighting.ts';

/** A third list of passes, which draws the camera's geometry and leaves the screen alone. */
export class PhotoFrame {
  readonly camera: CameraFrame;
  skyShadows!: SkyShadowPass;
  film!: FilmPass;

  constructor(
    device: DeviceContext,
    geometry: Geometry,
    readonly scene: Scene,
  ) {
    this.camera = new CameraFrame(device, geometry, scene, (context, meshes) =>
      this.createPasses(context, meshes),
    );
  }

  private createPasses(context: ListContext, meshes: Meshes): Pass[] {
    const sky = new SkyPass(context);
    const entities = new EntityPass(context, meshes);
    this.skyShadows = new SkyShadowPass(context, meshes, entities);
    this.film = new FilmPass(context);
    return [
      new BlocksPass(context),
      new FramePass(context),
      sky,
      new SkyTablePass(context),
      new FloodPass(context),
      new DynamicLightsPass(context),
      new ShadowPass(context, meshes, sky, entities),
      this.skyShadows,
      new PanesPass(context, meshes, sky),
      new WeatherPass(context),
      new TerrainPass(context, meshes),
      entities,
      new GrassPass(context, meshes),
      new AirPass(context),
      new PhotoLightingPass(context, this.skyShadows),
      new TransparentPass(context, meshes),
      new ComposePass(context),
      new HdrEffectsPass(context),
      this.film,
    ];
  }
}
