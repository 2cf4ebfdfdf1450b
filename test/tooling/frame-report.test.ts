import { expect, test } from 'vitest';
import { frameProblems } from '../../scripts/browser/frame-check/report.ts';

const good = { backend: 'webgpu', compared: 500, mismatches: ['a sliver'], colours: 900, depthErrors: [] };

test('a correct frame has no problems', () => {
  expect(frameProblems(good, 'webgpu')).toEqual([]);
});

test.each([
  [{ backend: 'webgl2' }, 'used webgl2'],
  [{ compared: 0, mismatches: [] }, 'only 0 pixels'],
  [{ mismatches: Array<string>(6).fill('wrong') }, '6 of 500 normals differ'],
  [{ depthErrors: ['a red cube is blue'] }, 'is blue'],
  [{ colours: 1 }, 'only 1 colours'],
])('%o is a problem', (change, problem) => {
  expect(frameProblems({ ...good, ...change }, 'webgpu')).toEqual([expect.stringContaining(problem)]);
});
