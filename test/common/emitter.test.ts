import { expect, it } from 'vitest';
import { Emitter } from '../../src/common/emitter.ts';

it('calls a listener that is added during an event from the next one on', () => {
  const events = new Emitter<{ frame: number }>();
  const heard: number[] = [];
  const listenOnce = () => {
    const stop = events.on('frame', (frame) => {
      stop();
      if (heard.push(frame) < 10) listenOnce();
    });
  };
  listenOnce();
  events.emit('frame', 1);
  events.emit('frame', 2);
  expect(heard).toEqual([1, 2]);
});

it('does not call a listener that is removed during an event', () => {
  const events = new Emitter<{ frame: number }>();
  const heard: string[] = [];
  events.on('frame', () => stop());
  const stop = events.on('frame', () => heard.push('removed'));
  events.on('frame', () => heard.push('kept'));
  events.emit('frame', 1);
  expect(heard).toEqual(['kept']);
});
