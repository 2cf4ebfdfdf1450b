import type { Geometry } from '../../backend/geometry.ts';
import { CameraFrame, scenePasses } from '../camera-frame.ts';
import type { DeviceContext, Meshes, Pass } from '../context.ts';
import type { ListContext } from '../pass-list.ts';
import { EntityPass } from '../passes/entities.ts';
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
    const entities = new EntityPass(context, meshes, true);
    this.skyShadows = new SkyShadowPass(context, meshes, entities);
    this.film = new FilmPass(context);
    const lighting = new PhotoLightingPass(context, this.skyShadows);
    return [...scenePasses(context, meshes, entities, [this.skyShadows, lighting]), this.film];
  }
}
