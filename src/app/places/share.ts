import type { Engine, WorldConfig } from '../../index.ts';
import { formatAddress } from './address.ts';
import { el, hint } from '../ui/dom.ts';
import { download } from '../ui/download.ts';
import { isPreset } from '../presets.ts';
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

/** An address that opens this view, or `null` for a world that no link can bring back. One with a graph of its own carries it. */
async function linkToView(engine: Engine, given?: WorldConfig): Promise<string | null> {
  const { config, source } = engine.world;
  const { preset, seed } = config;
  const { position, target } = viewpointOf(engine);
  if (given || (config.terrain && preset === 'empty')) {
    const { packConfig, ownPartOf } = await import('../playground/link.ts');
    const packed = packConfig(given ?? (await ownPartOf(config)));
    return new URL(
      `${formatAddress({ pos: position, at: target, hour: engine.hour })}#terrain=${packed}`,
      location.href,
    ).href;
  }
  if (!isPreset(preset) || source) return null;
  const shown = engine.view === 'diorama' ? { at: engine.diorama.center, view: engine.view } : { at: target };
  const query = formatAddress({ preset, seed: String(seed), pos: position, ...shown, hour: engine.hour });
  return new URL(query, location.href).href;
}

/** Shows a link to this view in `holder`, and copies it. `config` is the world's, as it was written. */
export async function offerLink(engine: Engine, holder: HTMLElement, config?: WorldConfig): Promise<void> {
  const link = await linkToView(engine, config);
  if (!link)
    return holder.replaceChildren(
      hint('This world came from a file, so no link leads to it. Export it instead.'),
    );
  const text = el('input', { type: 'text', readOnly: true, value: link, ariaLabel: 'Link to this view' });
  const note = hint(
    config
      ? 'It opens the code that the world shows.'
      : 'It leads to this view of the terrain, without your edits.',
  );
  holder.replaceChildren(text, note);
  text.select();
  // Without a clipboard, as on plain http, the selected text is there to copy.
  await navigator.clipboard?.writeText(link).then(
    () => note.prepend('Copied. '),
    () => {},
  );
}
