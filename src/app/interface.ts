// Puts the HUD, the toolbar and the dialogs over the picture, and gives them their keys.
import {
  createBlockPicker,
  createCrosshair,
  createDebugOverlay,
  createHelp,
  createHotbar,
  createTouchControls,
  type HudPart,
} from '../hud/index.ts';
import { cycleDebugView } from './debug-views.ts';
import { button, el } from './dom.ts';
import { mountEditor } from './editor/mount.ts';
import { createMapPanel } from './map/panel.ts';
import { createMenu } from './menu/menu.ts';
import { notify } from './notices.ts';
import type { Page } from './page.ts';
import { adaptToPointer } from './pointer.ts';
import { saveScreenshot } from './share.ts';
import { listenForShortcuts } from './shortcuts.ts';
import { createProgressBar } from './status.ts';

const HELP_KEYS = {
  'All blocks': 'KeyE',
  Map: 'KeyM',
  Diorama: 'KeyV',
  'Free the mouse, menu': 'Escape',
  'Hide the interface': 'F1',
  Screenshot: 'F2',
  Figures: 'F3',
  'Debug views': 'F4',
  Editor: 'F8',
};

const opener = (part: HudPart) => (): void => void (part.visible = true);

/** With `isShown` false there is only the picture, until F1. */
export function mountInterface(page: Page, isShown: boolean): void {
  const { engine, card, diorama } = page;
  const picker = createBlockPicker(engine);
  const help = createHelp(engine, { extraKeys: HELP_KEYS });
  const menu = createMenu(page, opener(help));
  const map = createMapPanel(page);
  const editorButton = button('Editor', () => toggleEditor());
  const toggleEditor = mountEditor(engine, (isOpen) => (editorButton.ariaPressed = String(isOpen)));
  const playParts = [
    createCrosshair(engine),
    createHotbar(engine, { onMore: opener(picker) }),
    createTouchControls(engine),
  ];
  createDebugOverlay(engine);

  const mapButton = button('Map', opener(map));
  const dioramaButton = button('Diorama', toggleDiorama);
  const toolbar = el(
    'nav',
    { id: 'toolbar', className: 'bar' },
    mapButton,
    dioramaButton,
    editorButton,
    button('Help', opener(help)),
    button('Menu', opener(menu)),
  );
  const prompt = el('p', { id: 'prompt' }, 'Click the picture to play');
  const bar = el('div', {}, createProgressBar(engine));
  document.body.append(card.element, diorama.element, toolbar, prompt, bar);

  let needsClick = true;
  function update(): void {
    const isPlaying = isShown && !card.isShown && !diorama.isShown;
    for (const part of playParts) part.visible = isPlaying;
    engine.player.outline = isPlaying;
    bar.hidden = !isShown;
    toolbar.hidden = !isShown || engine.input.locked;
    diorama.element.hidden = !isShown || !diorama.isShown;
    dioramaButton.ariaPressed = String(diorama.isShown);
    mapButton.hidden = !engine.world.map;
    prompt.hidden = !isPlaying || engine.input.locked || !needsClick;
  }
  function toggleDiorama(): void {
    diorama.show(!diorama.isShown);
    engine.canvas.focus();
  }
  card.onToggle = update;
  diorama.onToggle = () => {
    // A file's card stays, since it is the way out of the file.
    if (!page.session.isPreviewing) card.hide();
    update();
  };
  engine.on('world', update);
  engine.on('lock', ({ refused }) => {
    if (refused && needsClick)
      notify('The mouse cannot be captured here. Drag to look around, and click to build.');
    needsClick = !refused;
    update();
  });
  // Someone who plays by keys, finger or gamepad has no use for the prompt.
  engine.on('action', () => prompt.hidden || (prompt.hidden = true));
  update();

  listenForShortcuts({
    Escape: () => engine.input.locked || (menu.visible = true),
    F1: () => ((isShown = !isShown), update()),
    F2: () => saveScreenshot(engine),
    F4: () => notify(`Debug view: ${cycleDebugView(engine)}`, { key: 'debug' }),
    F8: toggleEditor,
    KeyV: toggleDiorama,
  });
  // The engine takes the wheel only with the focus, which a card's button may have.
  engine.canvas.addEventListener('wheel', () => engine.canvas.focus(), { capture: true, passive: true });
  adaptToPointer(engine);
  engine.canvas.focus();
}
