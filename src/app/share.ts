import type { Engine } from '../index.ts';
import { formatAddress } from './address.ts';
import { el } from './dom.ts';
import { download } from './download.ts';
import { isPreset } from './presets.ts';
import { viewpointOf } from './viewpoint.ts';

export async function saveScreenshot(engine: Engine): Promise<void> {
  const { player } = engine;
  const { outline } = player;
  player.outline = false;
  const image = await engine.capture().finally(() => (player.outline = outline));
  await savePicture(image, `voxelith-${new Date().toISOString().slice(0, 19)}`);
}

export async function savePicture(image: ImageData, stem: string): Promise<void> {
  const canvas = el('canvas', { width: image.width, height: image.height });
  canvas.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The browser could not encode the picture.');
  download(blob, stem, 'png');
}

/** An address that opens this view, or `null` for a world that a preset and a seed cannot bring back. */
export function linkToView(engine: Engine): string | null {
  const { preset, seed } = engine.world.config;
  if (!isPreset(preset) || engine.world.source) return null;
  const { position, target } = viewpointOf(engine);
  const shown = engine.view === 'diorama' ? { at: engine.diorama.center, view: engine.view } : { at: target };
  const query = formatAddress({ preset, seed: String(seed), pos: position, ...shown, hour: engine.hour });
  return new URL(query, location.href).href;
}
