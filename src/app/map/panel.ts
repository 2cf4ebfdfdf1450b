import { createPanel, type Panel } from '../../hud/index.ts';
import { hint } from '../dom.ts';
import { createMapView } from './view.ts';
import type { Page } from '../page.ts';
import { goTo } from '../viewpoint.ts';

export function createMapPanel({ engine, card }: Page): Panel {
  let view: ReturnType<typeof createMapView> | null = null;
  const panel = createPanel(engine, {
    title: 'Map',
    key: 'KeyM',
    onOpen() {
      if (!engine.world.map) return panel.body.replaceChildren(hint('Only the continent has a map.'));
      view = createMapView(engine, {
        onTravel(position, target) {
          card.hide();
          goTo(engine, { position, target, controls: engine.controls });
          panel.visible = false;
        },
      });
      panel.body.replaceChildren(view.element);
    },
    onClose() {
      view?.dispose();
      view = null;
    },
  });
  panel.element.id = 'map';
  return panel;
}
