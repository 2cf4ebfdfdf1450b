import { expect, onTestFinished, test, vi } from 'vitest';
import * as hud from '../../src/hud/index.ts';
import { createEngine } from '../../src/index.ts';

test('parts lie over the canvas with no stylesheet, follow the engine, and leave nothing behind', async () => {
  const canvas = document.createElement('canvas');
  canvas.style.cssText = 'display: block; margin: 30px 50px; width: 400px; height: 300px';
  document.body.append(canvas);
  const engine = await createEngine({
    canvas,
    backend: 'webgl2',
    world: { preset: 'empty' },
    controls: 'fly',
    effects: false,
    autoStart: false,
  });
  const before = document.body.querySelectorAll('*').length;
  const crosshair = hud.createCrosshair(engine);
  const hotbar = hud.createHotbar(engine);
  const panel = hud.createPanel(engine, { title: 'Pause' });
  const others = [hud.createBlockPicker, hud.createDebugOverlay, hud.createHelp, hud.createTouchControls];
  const parts = [crosshair, hotbar, panel, ...others.map((create) => create(engine))];
  expect(Object.keys(panel).sort()).toEqual(['body', 'dispose', 'element', 'visible']);
  for (const create of [hud.createHotbar, hud.createPanel, ...others.slice(0, 3)])
    expect(() => create(engine, { kye: 'KeyI' } as never)).toThrow('"kye"');

  panel.visible = true;
  panel.element.close();
  panel.visible = true;
  expect(panel.visible).toBe(true);
  panel.visible = false;
  expect(engine.input.enabled).toBe(true);

  const middle = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  expect(middle(crosshair.element)).toEqual(middle(canvas));
  hotbar.element.querySelectorAll('button')[4].click();
  expect(engine.player.selected).toBe(4);
  engine.controls = 'orbit';
  expect(hotbar.element.checkVisibility()).toBe(false);

  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pads = vi.spyOn(navigator, 'getGamepads').mockReturnValue([{ buttons } as never]);
  const push = async (button: number) => {
    for (const pressed of [true, false]) {
      buttons[button].pressed = pressed;
      await new Promise(requestAnimationFrame);
    }
  };
  const picker = parts[3];
  picker.visible = true;
  const second = picker.element.querySelectorAll('.vx-blocks button')[1].ariaLabel!;
  await push(15);
  await push(0);
  expect([picker.visible, engine.player.hotbar[4]]).toEqual([false, second.toLowerCase()]);
  panel.visible = true;
  await push(1);
  expect(panel.visible).toBe(false);
  pads.mockRestore();

  panel.visible = true;
  expect(engine.input.enabled).toBe(false);
  for (const part of parts) part.dispose();
  expect(engine.input.enabled).toBe(true);
  expect(document.body.querySelectorAll('*')).toHaveLength(before);
  expect(document.adoptedStyleSheets).toHaveLength(0);
  const key = new KeyboardEvent('keydown', { code: 'F3', cancelable: true });
  expect(canvas.dispatchEvent(key)).toBe(true);
  engine.dispose();
  canvas.remove();
});

test("a page's rule for its own canvas does not reach the text and the icons", async () => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: absolute; inset: 0; margin: 0; width: 400px; height: 300px';
  const world = { preset: 'empty' } as const;
  const engine = await createEngine({
    canvas,
    backend: 'webgl2',
    world,
    controls: 'fly',
    effects: false,
    autoStart: false,
  });
  const hotbar = hud.createHotbar(engine, { onMore() {} });
  const sheet = document.createElement('style');
  onTestFinished(() => {
    for (const part of [hotbar, engine]) part.dispose();
    for (const element of [sheet, canvas]) element.remove();
  });
  const boxes = () =>
    [...hotbar.element.querySelectorAll('canvas')].map((part) => part.getBoundingClientRect().toJSON());
  const before = boxes();
  expect(before.filter(({ height }) => height > 0).length).toBeGreaterThan(9);
  sheet.textContent = 'canvas { position: fixed; inset: 0; margin: 9px; width: 100vw; height: 100vh }';
  document.head.append(sheet);
  expect(boxes()).toEqual(before);
});
