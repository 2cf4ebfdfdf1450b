import { fetchFile, readGltf } from '../../formats/index.ts';
import type { Engine, Entity } from '../../index.ts';
import { along } from '../places/viewpoint.ts';
import { report } from '../ui/notices.ts';

/** In blocks. */
const [CAMERA_DISTANCE, CAMERA_SHOULDER] = [4, 0.8];
/** A camera that a wall has pushed nearer than this would look at the back of the figure's head. */
const NEAREST = 1.2;
/** In blocks: a figure whose middle is nearer than this to the line of sight covers the crosshair. */
const HALF_WIDTH = 0.4;
const FAINT = 0.4;

function coversCrosshair({ camera: { position, direction }, player }: Engine): boolean {
  const [dx, , dz] = along(position, player.position, -1);
  const [x, , z] = direction;
  return Math.abs(dx * z - dz * x) < HALF_WIDTH * Math.hypot(x, z);
}

function animationOf({ player, input }: Engine): string {
  const [vx, vy, vz] = player.velocity;
  if (input.isHeld('break') || input.isHeld('place')) return 'swing';
  if (player.mode === 'flying' || (player.mode === 'airborne' && Math.abs(vy) > 1)) return 'jump';
  return Math.hypot(vx, vz) > 0.3 ? 'walk' : 'idle';
}

/** The view from behind, with a figure for the player that holds the selected block. */
export class ThirdPerson {
  private loading: Promise<void> | null = null;
  private parts: { figure: Entity; held: Entity } | null = null;
  private heldName: string | null = null;

  constructor(private readonly engine: Engine) {
    engine.player.cameraShoulder = CAMERA_SHOULDER;
    engine.on('frame', () => this.follow());
    engine.on('world', () => (this.heldName = null));
  }

  get isOn(): boolean {
    return this.engine.player.cameraDistance > 0;
  }

  set isOn(value: boolean) {
    this.engine.player.cameraDistance = value ? CAMERA_DISTANCE : 0;
    if (value) this.loading ??= this.load().catch(report);
  }

  private async load(): Promise<void> {
    const { engine } = this;
    const model = await readGltf(
      await fetchFile(new URL('../../../assets/figure.glb', import.meta.url).href),
    );
    const figure = engine.addEntity({ model, parent: engine.player });
    const held = engine.addEntity({
      model: { block: 'stone' },
      parent: figure,
      joint: 'hand.right',
      position: [0, -0.15, 0.15],
      scale: 0.25,
    });
    this.parts = { figure, held };
    this.follow();
  }

  private follow(): void {
    if (!this.parts) return;
    const { engine } = this;
    const { player, camera, controls } = engine;
    const { figure, held } = this.parts;
    const away = Math.hypot(
      ...camera.position.map((at, axis) => at - player.position[axis] - (axis === 1 ? player.height : 0)),
    );
    figure.visible = this.isOn && away > NEAREST && (controls === 'walk' || controls === 'fly');
    const opacity = coversCrosshair(engine) ? FAINT : 1;
    if (figure.visible && figure.opacity !== opacity) figure.opacity = opacity;
    figure.play(figure.visible ? animationOf(engine) : null, { fade: 0.15 });
    const block = player.hotbar[player.selected];
    held.visible = block !== null;
    if (!figure.visible || block === null || block === this.heldName) return;
    this.heldName = block;
    held.model = { block };
  }
}
