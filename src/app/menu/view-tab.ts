import { formatHour } from '../../hud/index.ts';
import type { Diorama, Engine } from '../../index.ts';
import { DEBUG_VIEWS } from '../debug-views.ts';
import { button, el, formatCount, row, type Child } from '../ui/dom.ts';
import { checkbox, field, section, select, slider } from '../ui/fields.ts';
import { chosenEffects, DAY_SECONDS, type EffectChoices } from '../effects.ts';
import type { Page } from '../page.ts';
import { preferences, remember, type Preferences, type Switches } from '../preferences.ts';
import { askForPhoto } from '../photo.ts';
import { offerLink, saveScreenshot } from '../places/share.ts';

const QUALITIES = { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' };
const DETAILS = { auto: 'Automatic', 4: '4 voxels a block', 8: '8 voxels a block', 16: '16 voxels a block' };
const DISTANCES = [256, 1024, 2048, 4096, 8192, 16384, 32768, 65536];

const EFFECTS: Record<keyof Switches, string> = {
  shadows: 'Shadows',
  farShadows: 'Mountain shadows',
  ssao: 'Contact shading',
  bounce: 'Bounced light',
  light: 'Lamplight',
  lightShadows: 'Lamp shadows',
  sky: 'Sun and stars',
  atmosphere: 'Physical sky',
  clouds: 'Clouds',
  cloudVolumes: 'Deep clouds',
  cloudShadows: 'Cloud shadows',
  fog: 'Haze',
  mist: 'Morning mist',
  sunbeams: 'Sunbeams',
  slopes: 'Smooth far land',
  translucency: 'Light through leaves',
  highlights: 'Highlights',
  water: 'Waves',
  foam: 'Foam',
  stainedLight: 'Light through glass',
  weather: 'Rain and snow',
  reflections: 'Reflections',
  shafts: 'Shafts in water',
  transparency: 'Layered glass',
  wind: 'Wind',
  grass: 'Grass blades',
  bloom: 'Bloom',
  antialias: 'Smooth edges',
  temporal: 'Steady picture',
  adaptation: 'Adapting eye',
  grading: 'Colour grading',
};

const WEATHERS = { clear: 'Clear', rain: 'Rain', snow: 'Snow' };

function configure(engine: Engine, settings: Preferences['settings'] & object): void {
  engine.configure(settings);
  remember({ settings: { ...preferences.settings, ...settings } });
}

function distanceField(engine: Engine): HTMLElement {
  const { viewDistance = 0 } = engine.settings;
  const label = (blocks: number): string => (blocks ? `${formatCount(blocks)} blocks` : 'By quality');
  const choices = Object.fromEntries(
    [0, viewDistance, ...DISTANCES].map((blocks) => [blocks, label(blocks)]),
  );
  const onChange = (blocks: string): void => configure(engine, { viewDistance: Number(blocks) || undefined });
  return field('Distance', select(choices, String(viewDistance), onChange));
}

function detailField({ diorama }: Engine): HTMLElement {
  const onChange = (detail: string): unknown =>
    (diorama.detail = (Number(detail) || 'auto') as Diorama['detail']);
  return field('Detail', select<string>(DETAILS, String(diorama.detail), onChange));
}

function effectFields(look: EffectChoices): HTMLElement {
  const fields = (Object.keys(EFFECTS) as (keyof Switches)[]).map((name) => {
    const given = chosenEffects()[name];
    const value = given === undefined ? 'auto' : given ? 'on' : 'off';
    const onChange = (choice: string): void =>
      look.choose(name, choice === 'auto' ? undefined : choice === 'on');
    return field(EFFECTS[name], select({ auto: 'By quality', on: 'On', off: 'Off' }, value, onChange));
  });
  return el('details', {}, el('summary', {}, 'Effects'), el('div', { className: 'effects' }, ...fields));
}

function shareSection(engine: Engine): HTMLElement {
  const result = el('div', { className: 'stack', role: 'status' });
  const buttons: HTMLElement = row(
    button('Screenshot', () => saveScreenshot(engine)),
    button('Photo…', () => (buttons.closest('dialog')?.close(), askForPhoto(engine))),
    button('Link to this view', () => offerLink(engine, result)),
  );
  return el('section', {}, buttons, result);
}

export function viewTab({ engine, session: { look } }: Page): Child[] {
  const { camera, input } = engine;
  return [
    shareSection(engine),
    section(
      'Time and weather',
      slider('Time of day', {
        min: 0,
        max: 24,
        step: 0.25,
        value: engine.hour,
        format: formatHour,
        onInput: (hour) => (engine.hour = hour),
      }),
      checkbox('Sun moves', engine.dayLength > 0, (moves) => look.setDayLength(moves ? DAY_SECONDS : 0)),
      field(
        'Weather',
        select(WEATHERS, engine.weather, (weather) => (engine.weather = weather)),
      ),
    ),
    section(
      'Picture',
      field(
        'Quality',
        select(QUALITIES, engine.settings.quality ?? 'auto', (quality) => configure(engine, { quality })),
      ),
      engine.view === 'diorama' ? detailField(engine) : distanceField(engine),
      field(
        'Debug view',
        select(DEBUG_VIEWS, engine.debugView, (view) => (engine.debugView = view)),
      ),
      effectFields(look),
    ),
    section(
      'Camera',
      slider('Field of view', {
        min: 30,
        max: 110,
        step: 5,
        value: camera.fov,
        format: (fov) => `${fov}°`,
        onInput: (fov) => remember({ fov: (camera.fov = fov) }),
      }),
      slider('Turning speed', {
        min: 0.2,
        max: 3,
        step: 0.1,
        value: input.sensitivity,
        format: (speed) => `${speed.toFixed(1)}×`,
        onInput: (speed) => remember({ sensitivity: (input.sensitivity = speed) }),
      }),
    ),
  ];
}
