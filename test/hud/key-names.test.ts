import { expect, test } from 'vitest';
import { keyName } from '../../src/hud/dialogs/key-names.ts';

test('keys are named by the local layout, and digits stay digits', () => {
  const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyM: ',', Digit1: '&', Minus: 'ß' }));
  const codes = [
    'KeyW',
    'KeyA',
    'KeyS',
    'KeyM',
    'Digit1',
    'Minus',
    'ShiftLeft',
    'ArrowLeft',
    'Mouse2',
    'Gamepad7',
  ];
  expect(codes.map((code) => keyName(code, azerty)).join('|')).toBe('Z|Q|S|,|1|ß|Shift|←|Right click|RT');
});
