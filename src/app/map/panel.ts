import { createPanel, type Panel } from '../../hud/index.ts';
import { moveDiorama } from '../diorama.ts';
import { hint } from '../ui/dom.ts';
import { closeForPicture } from '../ui/focus.ts';
import type { Page } from '../page.ts';
import { goTo } from '../places/viewpoint.ts';
import { createMapView, type MapView } from './view.ts';

export function createMapPanel({ engine, card }: Page): Panel {
  let view: MapView | null = null;
  const panel = createPanel(engine, {
    title: 'Map: pick a place to go',
    key: 'KeyM',
    onOpen() {
      if (!engine.world.map) return panel.body.replaceChildren(hint('Only the continent has a map.'));
      view = createMapView(engine, {
        onTravel(position, target, ground) {
          card.hide();
          goTo(engine, { position, target, controls: engine.controls });
          moveDiorama(engine, ground);
          closeForPicture(panel);
        },
      });
      panel.body.replaceChildren(view.element);
      view.element.focus();
    },
    onClose() {
      view?.dispose();
      view = null;
    },
  });
  panel.element.id = 'map';
  return panel;
}
