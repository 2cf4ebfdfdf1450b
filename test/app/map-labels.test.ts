import { expect, test } from 'vitest';
import { placeNames } from '../../src/app/map/labels.ts';

const pin = (x: number, y: number) => ({ x, y, width: 60, height: 16 });

test('a name goes above its dot, unless the edge, a dot or an earlier name is there', () => {
  expect(placeNames([pin(100, 100)], 200, 200)).toEqual(['above']);
  expect(placeNames([pin(100, 10), pin(10, 100), pin(190, 150)], 200, 200)).toEqual([
    'below',
    'right',
    'left',
  ]);
  expect(placeNames([pin(100, 100), pin(100, 85)], 200, 200)).toEqual(['below', 'above']);
  expect(placeNames([pin(70, 100), pin(120, 100)], 200, 200)).toEqual(['above', 'below']);
});

test('a name with no room is left out', () => {
  const around = [pin(100, 85), pin(100, 115), pin(40, 100), pin(160, 100)];
  expect(placeNames([pin(100, 100), ...around], 200, 200)).toEqual([
    null,
    'above',
    'below',
    'above',
    'above',
  ]);
});
