import { expect, it } from 'vitest';
import { markLoops } from '../../bench/harness/probes/loops.ts';
import { estimateMs, meanCost } from '../../bench/report/estimate.ts';
import { compileShaders } from '../../scripts/bench/radv/compile.ts';

const kernel = (body) => {
  const wgsl = `@group(0) @binding(0) var<storage, read_write> data: array<f32>;
    @compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
      var x = data[id.x];
      ${body}
      data[id.x] = x;
    }`;
  return { wgsl, withUnusedBranches: wgsl };
};

it('numbers loops of every kind in the order of the text', () => {
  const marked = markLoops('for (;;) { loop { while a { looped(); } } } if b {}', (loop) => `<${loop}>`);
  expect(marked).toBe('for (;;) {<0> loop {<1> while a {<2> looped(); } } } if b {}');
});

it('weighs each loop by its trips, and takes the slowest resource', () => {
  const compiled = {
    vertex: { operations: 0, reads: 0 },
    straight: { operations: 100, reads: 1 },
    loops: { 1: { operations: 100, reads: 2 } },
  };
  const work = { vertices: 0, pixels: 1e6, trips: [50, 4], bytes: 0 };
  expect(meanCost(work, compiled)).toEqual({ operations: 500, reads: 9 });
  expect(estimateMs(work, compiled)).toBe(1);
  expect(estimateMs({ ...work, bytes: 90e6 }, compiled)).toBe(3);
});

it("counts RADV's instructions inside and outside of loops", ({ skip }) => {
  const roots = (count) => 'x = sqrt(x + 1.5);'.repeat(count);
  const looped = `while x < 1e6 { ${roots(10)} while x < 9.0 { x += data[u32(x)]; } }`;
  const compiled = compileShaders([roots(10), roots(20), looped].map(kernel));
  skip(!compiled && !process.env.CI, "This machine lacks Mesa's RADV, Vulkan's headers or a C compiler.");
  const [ten, twenty, { loops }] = compiled;
  // An addition takes one cycle, and a root four.
  expect(twenty.straight.operations - ten.straight.operations).toBe(50);
  expect(ten).toMatchObject({ straight: { reads: 1 }, loops: {}, waves: 32 });
  expect(loops[0].operations).toBeGreaterThanOrEqual(50);
  expect(loops[0].operations).toBeLessThan(60);
  expect([loops[0].reads, loops[1].reads]).toEqual([0, 1]);
});
