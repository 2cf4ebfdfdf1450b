import { createEngine, type WorldConfig } from 'voxelith';
import { createTouchControls } from 'voxelith/hud';

/** Terraced mesas of our own rock, standing in a sea. */
function mesas(top: number): WorldConfig {
  return {
    preset: 'flat',
    seed: 'mesas',
    blocks: [{ name: 'rust', tiles: 'sandstone_side', color: '#d08060' }],
    height: {
      layers: [
        { wavelength: 256, weight: 8 },
        { wavelength: 64, weight: 3 },
        { wavelength: 16, weight: 0.5 },
      ],
      curve: [
        [-0.5, -8],
        [0, 4],
        [0.06, top / 2],
        [0.16, top / 2],
        [0.2, top],
        [1, top + 8],
      ],
    },
    soil: [{ block: 'sand', thickness: 1 }],
    strata: [
      { block: 'rust', thickness: 5 },
      { block: 'sandstone', thickness: 2 },
    ],
    sea: { level: 0, block: 'water' },
  };
}

const canvas = document.querySelector('canvas')!;
const engine = await createEngine({ canvas, world: mesas(70), controls: 'fly' });
createTouchControls(engine);
engine.camera.position = [0, 190, 0];
engine.camera.lookAt([200, 40, -200]);

const slider = document.querySelector('input')!;
slider.onchange = () => engine.world.setConfig(mesas(slider.valueAsNumber));

Object.assign(window, { engine }); // to try things in the console
