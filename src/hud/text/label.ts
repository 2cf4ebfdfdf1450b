import { rasterise } from './font.ts';
import { make } from '../part.ts';

/** Text in the bitmap font. Assistive tools read it from the element's label. */
export class Label {
  readonly element: HTMLCanvasElement;

  constructor(text = '', className = '') {
    this.element = make('canvas', `vx-text ${className}`);
    this.element.role = 'img';
    this.set(text);
  }

  /** `maxWidth` is in pixels of the font. */
  set(text: string, maxWidth?: number): void {
    const { element } = this;
    if (element.ariaLabel === text) return;
    const { width, height, pixels } = rasterise(text, maxWidth);
    Object.assign(element, { width, height, ariaLabel: text });
    element.style.width = `calc(${width} * var(--vx-px))`;
    // A canvas in main memory, so that drawing text never waits behind the world on the GPU.
    const context = element.getContext('2d', { willReadFrequently: true })!;
    context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
  }
}
