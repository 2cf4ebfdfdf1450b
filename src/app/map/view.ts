// The map: shaded relief with towns, roads and ship routes. Drag and zoom it, and click to travel.
import type { Engine, Route, Town, Vec3, WorldMap } from '../../index.ts';
import { button, el, hint } from '../dom.ts';
import { paintRelief, type Region } from './relief.ts';
import './map.css';

export interface MapViewOptions {
  /** Called with a place in open air over what was clicked, and a point to look at from there. */
  onTravel(position: Vec3, lookAt: Vec3): void;
}

export interface MapView {
  element: HTMLElement;
  dispose(): void;
}

const MAX_ZOOM = 32;
/** Pixels that the pointer may move before a click becomes a drag. */
const DRAG_THRESHOLD = 5;
/** Larger windows get larger pixels, so that the relief takes no longer to paint. */
const MAX_RELIEF_PIXELS = 1_000_000;
/** Blocks above the ground that clear the tallest tree. */
const ARRIVAL_HEIGHT = 36;
const PAN_KEYS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

function strokeRoutes(
  context: CanvasRenderingContext2D,
  routes: readonly Route[],
  region: Region,
  color: string,
  width: number,
): void {
  context.beginPath();
  for (const { points } of routes) {
    points.forEach(([x, , z], i) =>
      context[i === 0 ? 'moveTo' : 'lineTo'](
        (x - region.west) / region.blocksAPixel,
        (z - region.north) / region.blocksAPixel,
      ),
    );
  }
  Object.assign(context, { strokeStyle: color, lineWidth: width, lineJoin: 'round' });
  context.stroke();
}

function drawRoutes(map: WorldMap, canvas: HTMLCanvasElement, region: Region): void {
  const context = canvas.getContext('2d')!;
  context.scale(devicePixelRatio, devicePixelRatio);
  strokeRoutes(context, map.roads, region, '#4a3320', 3.5);
  strokeRoutes(context, map.roads, region, '#f6dfae', 1.75);
  context.setLineDash([5, 5]);
  strokeRoutes(context, map.shipRoutes, region, '#e8f3ffcc', 1.25);
}

/** `engine.world` must have a map. The element fills its positioned parent. */
export function createMapView(engine: Engine, { onTravel }: MapViewOptions): MapView {
  const map = engine.world.map!;
  const { min, max } = map.bounds;
  const overlook = (x: number, z: number): Vec3 => [
    x,
    Math.max(map.heightAt(x, z), map.seaLevel) + ARRIVAL_HEIGHT,
    z,
  ];
  const visit = ({ position: [x, y, z], radius }: Town): void =>
    onTravel(overlook(x + radius / 2, z + radius), [x, y + 8, z]);

  const relief = el('canvas', { role: 'img', ariaLabel: 'Relief map' });
  const routes = el('canvas');
  const here = el('div', { className: 'map-here', role: 'img', ariaLabel: 'You are here' });
  const labels = map.towns.map((town) => button(town.name, () => visit(town), 'map-town'));
  const zoomButton = (label: string, ariaLabel: string, factor: number): HTMLElement =>
    Object.assign(
      button(label, () => zoomBy(factor, 0, 0)),
      { ariaLabel },
    );
  const tools = el(
    'div',
    { className: 'map-tools' },
    zoomButton('+', 'Zoom in', 2),
    zoomButton('−', 'Zoom out', 0.5),
    hint('Click to travel'),
  );
  const element = el('div', { className: 'map-view', tabIndex: 0 }, relief, routes, ...labels, here, tools);

  let centre = [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2];
  let zoom = 1;
  let stopPainting = (): void => undefined;
  const scale = (): number => (max[0] - min[0]) / zoom / Math.min(element.clientWidth, element.clientHeight);

  function draw(): void {
    const { clientWidth: width, clientHeight: height } = element;
    if (width === 0 || height === 0) return;
    const blocksAPixel = scale();
    const region = {
      west: centre[0] - (width * blocksAPixel) / 2,
      north: centre[1] - (height * blocksAPixel) / 2,
      blocksAPixel,
    };
    const shrink = Math.max(Math.sqrt((width * height) / MAX_RELIEF_PIXELS), 1);
    Object.assign(relief, { width: Math.ceil(width / shrink), height: Math.ceil(height / shrink) });
    Object.assign(routes, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    stopPainting();
    stopPainting = paintRelief(map, relief, { ...region, blocksAPixel: blocksAPixel * shrink });
    drawRoutes(map, routes, region);
    const pin = (marker: HTMLElement, [x, , z]: Vec3): void => {
      marker.style.left = `${(x - region.west) / blocksAPixel}px`;
      marker.style.top = `${(z - region.north) / blocksAPixel}px`;
    };
    labels.forEach((label, i) => pin(label, map.towns[i].position));
    pin(here, engine.camera.position);
  }

  function panBy(right: number, down: number): void {
    centre = [right, down].map((pixels, axis) =>
      Math.min(Math.max(centre[axis] + pixels * scale(), min[axis]), max[axis]),
    );
    draw();
  }

  /** The ground at this offset from the middle, in pixels, stays where it is. */
  function zoomBy(factor: number, right: number, down: number): void {
    const before = zoom;
    zoom = Math.min(Math.max(zoom * factor, 1), MAX_ZOOM);
    panBy(right * (zoom / before - 1), down * (zoom / before - 1));
  }

  const offsetOf = ({ offsetX, offsetY }: MouseEvent): [number, number] => [
    offsetX - element.clientWidth / 2,
    offsetY - element.clientHeight / 2,
  ];
  let drag: { pointer: number; from: [number, number]; hasMoved: boolean } | null = null;
  routes.onpointerdown = (event) => {
    if (event.button !== 0) return;
    // A second finger is no click.
    drag = { pointer: event.pointerId, from: offsetOf(event), hasMoved: !event.isPrimary };
    routes.setPointerCapture(event.pointerId);
  };
  routes.onpointermove = (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [[x, y], [fromX, fromY]] = [offsetOf(event), drag.from];
    if (!drag.hasMoved && Math.hypot(x - fromX, y - fromY) < DRAG_THRESHOLD) return;
    drag = { ...drag, from: [x, y], hasMoved: true };
    panBy(fromX - x, fromY - y);
  };
  routes.onpointercancel = () => (drag = null);
  routes.onpointerup = (event) => {
    const isClick = drag?.hasMoved === false;
    drag = null;
    if (!isClick) return;
    const [x, z] = offsetOf(event).map((pixels, axis) => centre[axis] + pixels * scale());
    const position = overlook(x, z);
    onTravel(position, [x, position[1] - 12, z - 100]);
  };
  routes.onwheel = (event) => {
    event.preventDefault();
    zoomBy(event.deltaY < 0 ? 1.25 : 0.8, ...offsetOf(event));
  };
  element.onkeydown = (event) => {
    const step = PAN_KEYS.get(event.key);
    if (!step) return;
    event.preventDefault();
    panBy(60 * step[0], 60 * step[1]);
  };

  const observer = new ResizeObserver(draw);
  observer.observe(element);
  return {
    element,
    dispose() {
      observer.disconnect();
      stopPainting();
      element.remove();
    },
  };
}
