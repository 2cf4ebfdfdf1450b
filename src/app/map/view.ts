// The map: shaded relief with towns, roads and ship routes. Drag and zoom it, and click to travel, or do the same by keys.
import type { Engine, Route, Town, Vec3, WorldMap } from '../../index.ts';
import { viewAtPlace, viewInTown } from '../places/arrival.ts';
import { button, el, iconButton } from '../ui/dom.ts';
import { listenForGestures } from './gestures.ts';
import { placeNames } from './labels.ts';
import { paintRelief, type Region } from './relief.ts';
import './map.css';

export interface MapViewOptions {
  /** Called with a place for the eyes at what was clicked, a point to look at from there, and the ground. */
  onTravel(position: Vec3, lookAt: Vec3, ground: Vec3): void;
}

export interface MapView {
  element: HTMLElement;
  dispose(): void;
}

const MAX_ZOOM = 32;
const KEYS_NOTE = 'Arrows move, + and − zoom, Enter goes to the ring, Tab steps through towns';
/** Larger windows get larger pixels, so that the relief takes no longer to paint. */
const MAX_RELIEF_PIXELS = 1_000_000;
const PAN_PIXELS = 60;
const ZOOM_KEYS = new Map([
  ['+', 2],
  ['=', 2],
  ['-', 0.5],
]);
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
  const visit = (town: Town): void => {
    const { position, target } = viewInTown(engine.world, town);
    onTravel(position, target, town.position);
  };

  const relief = el('canvas', { role: 'img', ariaLabel: 'Relief map' });
  const routes = el('canvas');
  const here = el('div', { className: 'map-here', role: 'img', ariaLabel: 'You are here' });
  // The largest get their names placed first.
  const towns = map.towns.toSorted((a, b) => b.radius - a.radius);
  const names = towns.map(({ name }) => el('span', {}, name));
  const dots = towns.map((town, i) => button(names[i], () => visit(town), 'map-town'));
  const tools = el(
    'div',
    { className: 'map-tools' },
    iconButton('+', 'Zoom in', () => zoomBy(2, 0, 0)),
    iconButton('−', 'Zoom out', () => zoomBy(0.5, 0, 0)),
  );
  const aim = el('div', { className: 'map-aim' }, el('span', {}, KEYS_NOTE));
  const element = el(
    'div',
    { className: 'map-view', tabIndex: 0, role: 'group', ariaLabel: `Map. ${KEYS_NOTE}` },
    ...[relief, routes, tools, ...dots, here, aim],
  );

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
    const sizes = names.map(({ offsetWidth, offsetHeight }) => ({
      width: offsetWidth,
      height: offsetHeight,
    }));
    const pin = (marker: HTMLElement, [east, , south]: Vec3): { x: number; y: number } => {
      const [x, y] = [(east - region.west) / blocksAPixel, (south - region.north) / blocksAPixel];
      Object.assign(marker.style, { left: `${x}px`, top: `${y}px` });
      return { x, y };
    };
    const pins = dots.map((dot, i) => ({ ...pin(dot, towns[i].position), ...sizes[i] }));
    placeNames(pins, width, height).forEach((side, i) => (names[i].className = side ?? 'crowded'));
    pin(here, engine.view === 'diorama' ? engine.diorama.center : engine.camera.position);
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

  /** To the ground at this offset from the middle, in pixels. */
  function travel(right: number, down: number): void {
    const [x, z] = [right, down].map((pixels, axis) => centre[axis] + pixels * scale());
    const ground: Vec3 = [x, Math.max(map.heightAt(x, z), map.seaLevel), z];
    const { position, target } = viewAtPlace(engine, ground);
    onTravel(position, target, ground);
  }

  /** Tab can reach a town that is beyond the edge. */
  function bringIntoSight({ offsetLeft: x, offsetTop: y }: HTMLElement): void {
    const { clientWidth: width, clientHeight: height } = element;
    if (x < 0 || y < 0 || x > width || y > height) panBy(x - width / 2, y - height / 2);
  }

  listenForGestures(routes, { pan: panBy, zoom: zoomBy, click: travel });
  for (const dot of dots) dot.onfocus = () => bringIntoSight(dot);
  element.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [step, factor] = [PAN_KEYS.get(event.key), ZOOM_KEYS.get(event.key)];
    if (step) panBy(PAN_PIXELS * step[0], PAN_PIXELS * step[1]);
    else if (factor) zoomBy(factor, 0, 0);
    // The Enter that opened the map may still be held.
    else if (event.key === 'Enter' && event.target === element && !event.repeat) travel(0, 0);
    else return;
    event.preventDefault();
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
