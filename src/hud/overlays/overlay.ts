import { CHUNK } from '../../constants.ts';
import { checkRecord } from '../../common/check.ts';
import type { Engine } from '../../engine/types.ts';
import { formatHour } from '../text/clock.ts';
import { Label } from '../text/label.ts';
import { make, Part, publish, type HudPart } from '../part.ts';

const REFRESH_MS = 250;
/** Margins and padding, and the widest that a line may be, in pixels of the font. */
const SURROUND = 18;
const MAX_WIDTH = 260;
const COMPASS = ['north (-z)', 'east (+x)', 'south (+z)', 'west (-x)'];

const count = (value: number): string => Math.round(value).toLocaleString('en');
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
const degrees = (radians: number): number => Math.round((radians * 180) / Math.PI);

/** Run together, since a line for each pass would not fit a laptop's window. */
function describePasses(passMs: Record<string, number> | null): string {
  if (!passMs) return 'GPU times: not in this browser';
  const passes = Object.entries(passMs);
  const total = passes.reduce((sum, [, ms]) => sum + ms, 0);
  const list = passes.map(([name, ms]) => `${name} ${ms.toFixed(1)}`).join(', ');
  return list ? `GPU ${total.toFixed(1)} ms: ${list}` : 'GPU times: on their way';
}

function describe(engine: Engine): string {
  const stats = engine.stats();
  const { position, direction } = engine.camera;
  const { target } = engine.player;
  const heading = (degrees(Math.atan2(direction[0], -direction[2])) + 360) % 360;
  const rate =
    stats.frameMs > 0 ? `${count(1000 / stats.frameMs)} fps, ${stats.frameMs.toFixed(1)} ms, ` : '';
  return [
    `${engine.backend === 'webgpu' ? 'WebGPU' : 'WebGL2'} on ${stats.adapter}`,
    `${rate}CPU ${stats.cpuMs.toFixed(1)} ms`,
    `${stats.width} × ${stats.height}, ${stats.quality}, ${count(stats.viewDistance)} blocks`,
    '',
    `Position ${position.map((at) => at.toFixed(1)).join(' / ')}`,
    `Chunk ${position.map((at) => Math.floor(at / CHUNK)).join(' / ')}`,
    `Facing ${COMPASS[Math.round(heading / 90) % 4]} ${heading}°, pitch ${degrees(Math.asin(direction[1]))}°`,
    `Target ${target ? `${target.block} at ${target.position.join(' / ')}` : 'none'}`,
    `Time ${formatHour(engine.hour)}`,
    '',
    `Chunks ${count(stats.chunks)}, ${count(stats.pendingChunks)} to load`,
    `Quads ${count(stats.quadsDrawn)} of ${count(stats.quadsResident)}`,
    `Draw calls ${stats.drawCalls}`,
    `Geometry ${megabytes(stats.geometryBytes)}, GPU ${megabytes(stats.gpuBytes)}`,
    describePasses(stats.passMs),
  ].join('\n');
}

/** Position, facing, back end, frame and pass times, and counts. Hidden until `key`, the `overlay` action or `visible`. */
export function createDebugOverlay(engine: Engine, options: { key?: string } = {}): HudPart {
  checkRecord('options', options, ['key']);
  const { key = 'F3' } = options;
  const part = new Part(engine, make('div', 'vx-overlay'));
  const label = new Label();
  part.element.append(label.element);
  part.visible = false;

  const refresh = (): void => {
    if (part.visible) label.set(describe(engine), Math.min(part.columns - SURROUND, MAX_WIDTH));
  };
  const toggle = (): void => {
    part.visible = !part.visible;
    refresh();
  };
  const timer = setInterval(refresh, REFRESH_MS);
  part.own(() => clearInterval(timer));
  part.onKey(key, toggle);
  part.own(engine.on('action', ({ action, pressed }) => action === 'overlay' && pressed && toggle()));
  return publish(part);
}
