import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { makeGame } from './game.ts';

let canvas: HTMLCanvasElement;
let game: Awaited<ReturnType<typeof makeGame>>;

beforeEach(async () => {
  canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.requestPointerLock = () => Promise.reject(new Error('refused'));
  game = await makeGame({ preset: 'flat' }, 'walk', canvas);
});
afterEach(() => {
  game.play.dispose();
  canvas.remove();
});

/** True if the engine kept the event from the page. */
function send(Type: new (name: string, init: object) => Event, name: string, init: object = {}) {
  return !canvas.dispatchEvent(new Type(name, { bubbles: true, cancelable: true, ...init }));
}

function drag(button: number, dx: number) {
  send(MouseEvent, 'mousedown', { button, clientX: 50 });
  send(MouseEvent, 'mousemove', { clientX: 50 + dx });
  send(MouseEvent, 'mouseup', { button });
}

describe('the keyboard', () => {
  it('counts only while the canvas has the focus', async () => {
    await userEvent.keyboard('3');
    expect(game.player.selected).toBe(0);
    await userEvent.click(canvas);
    await userEvent.keyboard('3{w>}');
    expect([game.player.selected, game.input.forward]).toEqual([2, 1]);
    canvas.blur();
    expect(game.input.forward).toBe(0);
    await userEvent.keyboard('{/w}');
  });

  it('goes by the place of a key, but by the letter for undo', () => {
    game.world.setBlock(5, 0, 5, 'stone');
    send(KeyboardEvent, 'keydown', { code: 'KeyW', key: 'z', ctrlKey: true });
    expect([game.world.getBlock(5, 0, 5), game.input.forward]).toEqual(['air', 0]);
    send(KeyboardEvent, 'keydown', { code: 'KeyW', key: 'z' });
    expect(game.input.forward).toBe(1);
  });

  it('leaves unbound keys and chords to the page, and follows new bindings', () => {
    const isTaken = (code: string, rest = {}) => send(KeyboardEvent, 'keydown', { code, ...rest });
    expect([isTaken('Tab'), isTaken('KeyS', { ctrlKey: true }), isTaken('Space')]).toEqual([
      false,
      false,
      true,
    ]);
    game.input.bind({ jump: ['KeyJ'] });
    expect([isTaken('Space'), game.input.isHeld('jump')]).toEqual([false, false]);
    expect([isTaken('KeyJ'), game.input.isHeld('jump')]).toEqual([true, true]);
  });
});

describe('the mouse', () => {
  it('drags and clicks once pointer lock has been refused', async () => {
    const { scene, world, events } = game;
    const onLock = vi.fn();
    events.on('lock', onLock);
    scene.pose.turnTo(0, -0.7);
    drag(0, 0);
    await vi.waitFor(() => expect(onLock).toHaveBeenCalledWith({ locked: false, refused: true }));
    drag(0, 360);
    expect(scene.pose.right[2]).toBeCloseTo(1);
    expect(world.canUndo).toBe(false);
    drag(0, 1);
    expect(world.getBlock(2, -1, 0)).toBe('air');
  });

  it('takes the wheel only with the focus, and adds up small steps', () => {
    expect(send(WheelEvent, 'wheel', { deltaY: 100 })).toBe(false);
    canvas.focus();
    for (const deltaY of [100, 20, 20, 20]) expect(send(WheelEvent, 'wheel', { deltaY })).toBe(true);
    expect(game.player.selected).toBe(2);
  });
});

describe('touch', () => {
  const finger = (name: string, pointerId: number, clientX: number) =>
    send(PointerEvent, name, { pointerType: 'touch', pointerId, clientX });

  it('turns the view', () => {
    finger('pointerdown', 1, 0);
    finger('pointermove', 1, 300);
    finger('pointercancel', 1, 300);
    finger('pointermove', 1, 500);
    expect(game.scene.pose.forward[0]).toBeCloseTo(1);
  });

  it('halves the distance of an orbit by spreading two fingers', () => {
    const { play, scene } = game;
    play.host.centre.set([0.5, 1.62, -19.5]);
    play.setControls('orbit');
    finger('pointerdown', 1, 0);
    finger('pointerdown', 2, 99);
    finger('pointermove', 2, 199);
    expect(scene.pose.position[2]).toBeCloseTo(-9.5);
  });
});

it('leaves the canvas as it was under `none`', () => {
  game.play.setControls('none');
  const taken = [
    send(KeyboardEvent, 'keydown', { code: 'Space' }),
    send(MouseEvent, 'mousedown'),
    send(MouseEvent, 'contextmenu'),
    send(PointerEvent, 'pointerdown', { pointerType: 'touch' }),
  ];
  expect(taken).not.toContain(true);
  expect([canvas.hasAttribute('tabindex'), canvas.style.touchAction]).toEqual([false, '']);
});
