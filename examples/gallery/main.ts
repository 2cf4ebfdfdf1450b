import { EXAMPLES, WORLDS, type Example } from './cards.ts';

const PICTURES = import.meta.glob<string>(
  ['./*.jpg', '../../docs/pictures/{first-view,islands,canyons,wilds,diorama-night,graph-6}.jpg'],
  { eager: true, import: 'default' },
);
const SOURCES = import.meta.glob<string>(['../*/*.{ts,tsx,html}', '!../gallery/*'], {
  query: '?raw',
  import: 'default',
});

const dialog = document.querySelector('dialog')!;

function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function pictureLink(href: string, name: string, title: string): HTMLElement {
  const [, src] = Object.entries(PICTURES).find(([path]) => path.endsWith(`/${name}.jpg`))!;
  return el('a', { href }, el('img', { src, alt: '', loading: 'lazy' }), el('h3', {}, title));
}

async function showSource({ folder, title }: Example): Promise<void> {
  const files = Object.entries(SOURCES).filter(([path]) => path.startsWith(`../${folder}/`));
  const parts = files.map(async ([path, load]) => [
    el('h3', {}, path.slice('../'.length)),
    el('pre', { tabIndex: 0 }, await load()),
  ]);
  dialog.querySelector('article')!.replaceChildren(...(await Promise.all(parts)).flat());
  dialog.querySelector('h2')!.textContent = title;
  dialog.showModal();
  dialog.scrollTop = 0;
}

function exampleCard(example: Example): HTMLElement {
  const { folder, title, text, command } = example;
  return el(
    'li',
    { id: folder },
    command ? el('h3', {}, title) : pictureLink(`./${folder}/`, folder, title),
    el('p', {}, text),
    command ? el('code', {}, command) : '',
    el('button', { ariaLabel: `Source of ${title}`, onclick: () => void showSource(example) }, 'Source'),
  );
}

const fill = (id: string, cards: HTMLElement[]): void => document.getElementById(id)!.append(...cards);

fill(
  'worlds',
  WORLDS.map(({ picture, title, query }) => el('li', {}, pictureLink(`../${query}`, picture, title))),
);
fill('running', EXAMPLES.filter(({ command }) => !command).map(exampleCard));
fill('local', EXAMPLES.filter(({ command }) => command).map(exampleCard));
