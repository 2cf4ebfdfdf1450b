// What is inside the element.
const STYLE = `
  :host { display: block; position: relative; aspect-ratio: 16 / 10; overflow: hidden; font: 14px system-ui, sans-serif }
  :host([hidden]), [hidden] { display: none }
  canvas, img { position: absolute; inset: 0; width: 100%; height: 100% }
  canvas { touch-action: pan-y; cursor: grab; outline-offset: -3px }
  canvas:focus { touch-action: none }
  img { object-fit: contain; pointer-events: none }
  progress { position: absolute; inset: auto 0 0; width: 100%; height: 6px }
  p { position: absolute; inset: auto 0 0; margin: 0; padding: 10px 12px; color: #fff; background: #1c222be6; overflow-wrap: anywhere }
`;

export interface Parts {
  canvas: HTMLCanvasElement;
  poster: HTMLImageElement;
  progress: HTMLProgressElement;
  message: HTMLElement;
}

let sheet: CSSStyleSheet | undefined;

function part<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name: string,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.part.add(name);
  return element;
}

/** The style is a constructed sheet, which a content security policy allows. */
export function buildParts(host: HTMLElement): Parts {
  const parts = {
    canvas: part('canvas', 'picture', {
      tabIndex: 0,
      role: 'application',
      ariaRoleDescription: '3D view. Arrow keys turn, plus and minus zoom',
    }),
    poster: part('img', 'poster', { alt: '', hidden: true }),
    progress: part('progress', 'progress', { max: 1, hidden: true, ariaLabel: 'Loading' }),
    message: part('p', 'error', { role: 'alert', hidden: true }),
  };
  const root = host.attachShadow({ mode: 'open' });
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  root.append(...Object.values(parts));
  return parts;
}
