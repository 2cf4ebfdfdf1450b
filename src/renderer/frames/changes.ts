import { Watch } from '../../common/watch.ts';
import type { Frames } from './frames.ts';

/** Tells whether a frame would show anything other than the last one that it was asked about. */
export class Changes {
  private readonly watch = new Watch();
  private wasLoading = true;

  /** Without `seesTime`, water, wind and clouds count as resting. */
  constructor(private readonly seesTime: boolean) {}

  /** Call it after an update. */
  areIn({ scene, graphics, size, resolved }: Frames): boolean {
    const { watch } = this;
    watch.restart();
    watch.see(this.seesTime ? scene.time : 0);
    watch.seeAll(scene.view.position);
    watch.seeAll(scene.view.clipFromCamera);
    watch.seeAll(scene.outline);
    watch.see(scene.hour);
    for (const key of ['clouds', 'rain', 'snow', 'wetness', 'snowCover'] as const)
      watch.see(scene.weather[key]);
    watch.see(scene.debugView);
    watch.see(scene.cut);
    watch.see(scene.world.registry.revision);
    watch.see(scene.world.biomes.revision);
    watch.see(scene.entities?.revision ?? 0);
    watch.see(scene.marks?.revision ?? 0);
    watch.see(resolved);
    watch.see(graphics.passes.context.plan);
    for (const { revision } of scene.userEffects) watch.see(revision);
    watch.see(graphics.streamer);
    watch.see(graphics.geometry.changes.revision);
    watch.see(graphics.diorama);
    watch.see(graphics.diorama?.pages.revision ?? 0);
    watch.see(size.width);
    watch.see(size.height);
    watch.see(scene.lights?.size ?? 0);
    if (scene.lights)
      for (const light of scene.lights) for (const key in light) watch.see(light[key as keyof typeof light]);
    const { wasLoading } = this;
    this.wasLoading = !graphics.isSettledUpTo(scene.round);
    return watch.hasChanged || wasLoading || this.wasLoading;
  }
}
