// The ways to look at a file: around it, without perspective, and from straight above as a map.
import type { Engine, Vec3 } from '../../index.ts';
import type { FileScene } from '../../viewer/index.ts';
import { button, el } from '../ui/dom.ts';
import { listenForGestures } from '../map/gestures.ts';
import { along, orbit, rayThrough } from '../places/viewpoint.ts';

/** A hair off the vertical, which keeps north at the top. */
const DOWN: Vec3 = [0, -1, -1e-4];
/** In blocks: the nearest that the map comes, and what is framed around a place that is gone to. */
const [NEAREST, CLOSE_UP] = [6, 56];

export class Views {
  readonly buttons: HTMLElement[];
  /** Lies over the picture while that is a map, and takes its gestures. */
  private readonly sheet = el('div', {
    id: 'top-view',
    tabIndex: 0,
    ariaLabel: 'Map. Arrow keys move, plus and minus zoom',
  });
  private readonly flat = button('Orthographic', () => this.setFlat(!this.engine.camera.orthographic));
  private readonly top: HTMLElement;
  private readonly level: number;
  /** Of the map. */
  private centre: Vec3 = [0, 0, 0];
  private distance = 0;

  /** With `isWorld`, a click on the map goes to that place, and so does a double click on the picture. */
  constructor(
    private readonly engine: Engine,
    private readonly scene: FileScene,
    private readonly isWorld: boolean,
    signal: AbortSignal,
  ) {
    this.level = (scene.framed.min[1] + scene.framed.max[1] + 1) / 2;
    this.top = button(isWorld ? 'Map' : 'Top', () =>
      this.sheet.isConnected ? this.showAround(scene.framed) : this.showTop(),
    );
    this.buttons = [this.flat, this.top];
    this.flat.ariaPressed = this.top.ariaPressed = 'false';
    listenForGestures(this.sheet, {
      pan: (right, down) => this.move(right, down, 1),
      zoom: (factor, x, y) => this.move(x * (1 - 1 / factor), y * (1 - 1 / factor), factor),
      click: (x, y) => (isWorld ? this.goTo(this.placeAt(x, y)) : undefined),
    });
    this.sheet.onkeydown = (event) => this.onKey(event);
    for (const type of ['pointermove', 'pointerdown'])
      this.sheet.addEventListener(type, (event) =>
        engine.canvas.dispatchEvent(new PointerEvent('pointermove', event as PointerEvent)),
      );
    if (isWorld) engine.canvas.addEventListener('dblclick', (event) => this.approach(event), { signal });
    signal.addEventListener('abort', () => {
      this.sheet.remove();
      engine.camera.orthographic = false;
    });
  }

  private setFlat(isFlat: boolean): void {
    if (!isFlat && this.sheet.isConnected) return this.showAround(this.scene.framed);
    this.engine.camera.orthographic = isFlat;
    this.flat.ariaPressed = String(isFlat);
  }

  private showAround({ min, max }: FileScene['framed']): void {
    this.sheet.remove();
    this.top.ariaPressed = 'false';
    this.setFlat(false);
    orbit(this.engine, min, max, this.scene.direction);
    this.engine.canvas.focus();
  }

  private showTop(): void {
    const { engine, sheet } = this;
    const { min, max } = this.scene.framed;
    const aspect = engine.canvas.clientWidth / engine.canvas.clientHeight;
    this.centre = [(min[0] + max[0] + 1) / 2, this.level, (min[2] + max[2] + 1) / 2];
    this.distance = (0.55 * Math.max(max[2] - min[2] + 1, (max[0] - min[0] + 1) / aspect)) / this.tanHalfFov;
    engine.controls = 'none';
    engine.canvas.after(sheet);
    sheet.focus();
    this.top.ariaPressed = 'true';
    this.setFlat(true);
    this.move(0, 0, 1);
  }

  private get tanHalfFov(): number {
    return Math.tan((this.engine.camera.fov * Math.PI) / 360);
  }

  /** Of a point of the map, in CSS pixels from its middle. */
  private placeAt(x: number, y: number): Vec3 {
    return along(
      this.centre,
      [x, 0, y],
      (2 * this.distance * this.tanHalfFov) / this.engine.canvas.clientHeight,
    );
  }

  private move(right: number, down: number, zoom: number): void {
    const { camera } = this.engine;
    const { min, max } = this.scene.bounds;
    const [x, , z] = this.placeAt(right, down).map((at, axis) =>
      Math.min(Math.max(at, min[axis]), max[axis] + 1),
    );
    this.centre = [x, this.level, z];
    const farthest = Math.min(4 * Math.max(max[0] - min[0], max[2] - min[2], NEAREST), 2 ** 15);
    this.distance = Math.min(Math.max(this.distance / zoom, NEAREST), farthest);
    camera.position = along(this.centre, DOWN, -this.distance);
    camera.lookAt(this.centre);
  }

  private onKey(event: KeyboardEvent): void {
    const is = (...keys: string[]): number => Number(keys.includes(event.key));
    const step = this.engine.canvas.clientHeight / 8;
    if (event.key === 'Enter' && this.isWorld) return this.goTo(this.centre);
    const [right, down, zoom] = [
      is('ArrowRight') - is('ArrowLeft'),
      is('ArrowDown') - is('ArrowUp'),
      is('+', '=') - is('-'),
    ];
    if (right || down || zoom) this.move(right * step, down * step, 1.25 ** zoom);
  }

  private goTo(place: Vec3, reach = CLOSE_UP): void {
    const [x, , z] = place;
    const centre: Vec3 = [
      x,
      (this.scene.section ? null : this.engine.world.surfaceAt(x, z)) ?? this.level,
      z,
    ];
    this.showAround({ min: along(centre, [1, 0, 1], -reach), max: along(centre, [1, 0, 1], reach) });
  }

  /** A third of the way is left. */
  private approach({ clientX, clientY }: MouseEvent): void {
    const { position, direction, orthographic } = this.engine.camera;
    if (direction[1] > -0.05) return;
    const distance = (this.level - position[1]) / direction[1];
    const ray = rayThrough(this.engine, clientX, clientY);
    const [start, way] = orthographic ? [along(position, ray, distance), direction] : [position, ray];
    if (way[1] < 0)
      this.goTo(along(start, way, (this.level - start[1]) / way[1]), Math.max(distance / 7, 12));
  }
}
