import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Pose } from '../../src/render/camera/pose.ts';
import { View } from '../../src/render/camera/view.ts';

it.each([undefined, { distance: 5, before: 5, behind: 100 }])(
  'samples a smaller, shifted picture of the same view (%j)',
  (focus) => {
    const part = fc.double({ min: -0.5, max: 0.5, noNaN: true });
    const property = fc.property(part, part, fc.nat(199), fc.nat(99), (right, down, x, y) => {
      const [pose, view] = [new Pose(), new View()];
      pose.lookAt(3, -1, 7);
      view.aim(pose, 200, 100, focus);
      const [point, distantFrom] = [view.pointAt(x, y, 9), view.distantFrom];
      view.sample(140, 80, right, down, 0);
      const pixel = [0.7 * x + right, 0.8 * y + down];
      const w = view.apparentDepth(9);
      const clip = (row: number) =>
        point.reduce(
          (sum, at, i) => sum + (at - view.position[i]) * view.clipFromCamera[4 * i + row],
          view.clipFromCamera[12 + row],
        ) / w;
      const closeTo = (values: number[]) => values.map((value) => expect.closeTo(value, 6));
      expect([view.transform(point, 0) / w, view.transform(point, 1) / w]).toEqual(closeTo(pixel));
      expect([70 * (1 + clip(0)), 40 * (1 - clip(1))]).toEqual(closeTo(pixel));
      expect(view.pointAt(pixel[0], pixel[1], 9)).toEqual(closeTo(point));
      expect(view.distantFrom).toBeCloseTo(distantFrom, 6);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  },
);
