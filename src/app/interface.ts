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
import { button, el } from './ui/dom.ts';
import { mountEditor } from './editor/mount.ts';
import { keepAloft } from './empty-world.ts';
import { stamping } from './files/stamp.ts';
import { addMouselessKeys, MOUSELESS_KEYS } from './game/keys.ts';
import { createMapPanel } from './map/panel.ts';
import { createMenu } from './menu/menu.ts';
import { openDialog, ringWhenTabbedTo } from './ui/focus.ts';
import { notify } from './ui/notices.ts';
import type { Page } from './page.ts';
import { adaptToPointer } from './ui/pointer.ts';
import { saveScreenshot } from './places/share.ts';
import { listenForShortcuts } from './ui/shortcuts.ts';
import { createProgressBar } from './status.ts';
import { PORTAL_NOTE, tellHowToBuild, tellOfPortals } from './ui/tips.ts';

const HELP_KEYS = {
  ...MOUSELESS_KEYS,
  'All blocks': 'KeyE',
  Map: 'KeyM',
  Diorama: 'KeyV',
  'See yourself': 'KeyT',
  'Free the mouse, menu': 'Escape',
  'Hide the interface': 'F1',
  Screenshot: 'F2',
  'Position, frame rate': 'F3',
  'Debug views': 'F4',
  Editor: 'F8',
};

const opener = (part: HudPart) => (): void => openDialog(part);

/** With `isShown` false there is only the picture, until F1. */
export function mountInterface(page: Page, isShown: boolean): void {
  const { engine, card, diorama } = page;
  const picker = createBlockPicker(engine);
  const help = createHelp(engine, { extraKeys: HELP_KEYS, notes: { Portals: PORTAL_NOTE } });
  const menu = createMenu(page, opener(help));
  const map = createMapPanel(page);
  const editorButton = button('Editor', () => toggleEditor());
  const toggleEditor = mountEditor(page, (isOpen) => (editorButton.ariaPressed = String(isOpen)));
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
  // Browsers send no click for a finger that taps while another is down, as on the stick.
  toolbar.onpointerup = ({ pointerType, isPrimary, target }) => {
    if (pointerType === 'touch' && !isPrimary) (target as Element).closest('button')?.click();
  };
  const prompt = el('p', { id: 'prompt' }, 'Click the picture to play');
  const bar = el('div', {}, createProgressBar(engine));
  document.body.append(card.element, diorama.element, toolbar, prompt, bar);

  let needsClick = true;
  const isPlaying = (): boolean => isShown && !card.isShown && !diorama.isShown;
  function update(): void {
    for (const part of playParts) part.visible = isPlaying();
    engine.player.outline = isPlaying();
    bar.hidden = !isShown;
    toolbar.hidden = !isShown || engine.input.locked;
    diorama.element.hidden = !isShown || !diorama.isShown;
    dioramaButton.ariaPressed = String(diorama.isShown);
    mapButton.hidden = !engine.world.map;
    prompt.hidden = !isPlaying() || engine.input.locked || !needsClick;
  }
  function toggleDiorama(): void {
    diorama.show(!diorama.isShown);
    engine.canvas.focus();
  }
  card.onToggle = update;
  diorama.onToggle = () => {
    // The card of a file or a stamp stays, since it is the way out of it.
    if (!page.session.isPreviewing && !stamping.has(engine.world)) card.hide();
    update();
  };
  engine.on('world', update);
  engine.on('frame', () => {
    // The editor swaps a world's terrain in place, and its map with it.
    if (mapButton.hidden !== !engine.world.map) update();
    if (isPlaying()) tellHowToBuild(engine);
  });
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
    KeyT: () => (page.thirdPerson.isOn = !page.thirdPerson.isOn),
  });
  // The engine takes the wheel only with the focus, which a card's button may have.
  engine.canvas.addEventListener('wheel', () => engine.canvas.focus(), { capture: true, passive: true });
  ringWhenTabbedTo(engine.canvas);
  addMouselessKeys(engine);
  adaptToPointer(engine);
  keepAloft(engine);
  tellOfPortals(engine);
  engine.canvas.focus();
}
