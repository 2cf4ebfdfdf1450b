import type { Settings } from '../../../src/index.ts';
import { EFFECT_NAMES, type EffectName } from '../../../src/render/look/effects.ts';
import { addLight, type Light } from '../../../src/render/lights/lights.ts';
import type { Bench, Picture } from '../../harness/bench.ts';
import type { Pose } from '../../harness/contestants/contestant.ts';
import { Voxelith } from '../../harness/contestants/voxelith.ts';
import type { Row } from '../../report/types.ts';
import { findShore, type Place } from '../../scenes/shore.ts';
import { benchWorld, blocks } from '../../scenes/views.ts';

/** Effects that do nothing without these others. */
const NEEDS: { [Name in EffectName]?: EffectName[] } = {
  farShadows: ['shadows'],
  clouds: ['sky'],
  cloudVolumes: ['sky', 'clouds'],
  cloudShadows: ['sky', 'clouds'],
  mist: ['fog'],
  foam: ['water'],
  stainedLight: ['shadows'],
  sunbeams: ['shadows'],
  adaptation: ['grading'],
  reflections: ['water'],
  shafts: ['water', 'shadows'],
};
/** Those that do nothing on the shore. */
const PLACES: { [Name in EffectName]?: Place } = { shafts: 'underwater' };
const LIGHTS = 8;

function only(names: readonly EffectName[]): Settings {
  return { effects: Object.fromEntries(EFFECT_NAMES.map((name) => [name, names.includes(name)])) };
}

/** In a row across the view, just ahead of the camera. */
function addLights({ renderer }: Voxelith, { position: [x, y, z] }: Pose): Light[] {
  const lights = (renderer.scene.lights ??= new Set());
  return Array.from({ length: LIGHTS }, (_, i) =>
    addLight(lights, { position: [x + 4 * i - 2 * LIGHTS, y - 1, z - 6] }),
  );
}

export async function effects(bench: Bench): Promise<void> {
  const { plan } = bench;
  await bench.say('Loading the lakes');
  const world = await benchWorld('lakes');
  const poses = findShore(world);
  const viewDistance = 4 * plan.near;
  const ours = await Voxelith.open(bench, world, { viewDistance, lod: { fullDetail: plan.fullDetail } });
  const rows: Row[] = [];

  async function measure(
    label: string,
    place: Place,
    without: readonly EffectName[],
    added: readonly EffectName[],
  ): Promise<void> {
    await bench.say(`The cost of ${label}`);
    const [off, on] = await ours.raceSettings(
      bench,
      [only(without), only([...without, ...added])],
      [poses[place]],
    );
    const values = [
      on.frameMs - off.frameMs,
      on.frameMs / off.frameMs,
      off.frameMs,
      on.drawCalls - off.drawCalls,
    ];
    rows.push({ label, values });
  }

  const pictures: Picture[] = [];
  for (const place of ['underwater', 'shore'] as const) {
    for (const name of EFFECT_NAMES.filter((name) => (PLACES[name] ?? 'shore') === place)) {
      const needs = NEEDS[name] ?? [];
      const lights = name === 'lightShadows' ? addLights(ours, poses[place]) : [];
      const over = [...needs, ...(lights.length > 0 ? [`${LIGHTS} point lights`] : [])].join(' and ');
      await measure(over ? `${name}, over ${over}` : name, place, needs, [name]);
      for (const light of lights) light.remove();
    }
    ours.renderer.configure(only(EFFECT_NAMES));
    await ours.load(poses[place]);
    pictures.unshift({ caption: `All effects: ${place}`, image: await ours.capture() });
  }
  await measure('all together', 'shore', [], EFFECT_NAMES);
  ours.isSunJumping = true;
  await measure('shadows, redrawn', 'shore', [], ['shadows']);
  await measure('farShadows, redrawn', 'shore', ['shadows'], ['farShadows']);
  await measure('all together, redrawn', 'shore', [], EFFECT_NAMES);
  bench.add(
    {
      title: 'The cost of each effect',
      note: `Each alone, as quality 'high' sets it, on a shore of the lakes at ${plan.size.join(' × ')} with a view of ${blocks(viewDistance)} blocks; shafts under water. Shadow maps are kept while nothing moves, so in the last rows the sun jumps in every frame. A cost is the difference of two frame times, so one that is lost in the noise can be below zero.`,
      columns: [
        { title: 'Cost', unit: 'ms' },
        { title: 'Slowdown', unit: 'times' },
        { title: 'Frame without', unit: 'ms' },
        { title: 'Added draws', unit: 'count' },
      ],
      chart: 0,
      rows,
    },
    pictures,
  );
}
