import { createPanel, type Panel } from '../../hud/index.ts';
import { Diagnostics } from '../diagnostics.ts';
import { closeForPicture } from '../ui/focus.ts';
import type { Page } from '../page.ts';
import { aboutTab } from './about-tab.ts';
import { buildTab } from './build-tab.ts';
import { filesTab } from './files-tab.ts';
import { createTabs } from './tabs.ts';
import { viewTab } from './view-tab.ts';
import { worldsTab } from './worlds-tab.ts';

export function createMenu(page: Page, showHelp: () => void): Panel {
  const { engine } = page;
  const diagnostics = new Diagnostics(engine);
  const close = (): void => closeForPicture(panel);
  const tabs = createTabs({
    Worlds: () => worldsTab(page, close),
    View: () => viewTab(page),
    Build: () => buildTab(page, close),
    Files: () => filesTab(page, close),
    About: () => aboutTab(engine, diagnostics, () => (close(), showHelp())),
  });
  const panel = createPanel(engine, { title: 'Voxelith', onOpen: () => tabs.show() });
  panel.element.id = 'menu';
  panel.body.append(...tabs.elements);
  engine.on('action', ({ action, pressed }) => action === 'menu' && pressed && (panel.visible = true));
  return panel;
}
