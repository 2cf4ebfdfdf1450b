import { expect, it } from 'vitest';
import { applyCode } from '../../src/app/playground/apply.ts';
import { EXAMPLES } from '../../src/app/playground/examples.ts';
import { ownPartOf, packConfig, unpackConfig } from '../../src/app/playground/link.ts';
import { printCode } from '../../src/app/playground/print.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { codeBlocks } from '../docs/blocks.ts';

const worldOf = (code: string) => applyCode(code, (config) => createVoxelWorld(config));
const exporting = (density: string) => `\nexport default {\n  terrain: {\n    density: ${density},\n  },\n};`;

it.each(Object.entries(EXAMPLES))(
  '%s comes back from its link as code for the same world',
  async (_, code) => {
    const { ground, config } = await worldOf(code);
    const written = await applyCode(code, async (given) => given);
    for (const shared of [written, await ownPartOf(config)])
      expect((await worldOf(printCode(unpackConfig(packConfig(shared))))).ground.table).toEqual(ground.table);
  },
);

it('reads a preset as the library runs it', async () => {
  const { ground } = await createVoxelWorld({ preset: 'wilds' });
  expect((await worldOf(EXAMPLES.Wilds)).ground.table).toEqual(ground.table);
});

it('takes every step of the tutorial', async () => {
  const steps = codeBlocks().filter(({ code }) => code.includes('export default {'));
  expect(steps.length).toBeGreaterThan(4);
  for (const { code } of steps) expect((await worldOf(code)).ground.bounds.highest).toBeGreaterThan(0);
});

it('has short functions, and takes code with no import or with Windows line ends', async () => {
  const world = await worldOf(`const slab = (top) => y.neg().add(top * 2)\r\n${exporting('slab(-(1 + 2))')}`);
  expect(world.surfaceAt(0, 0)).toBe(-7);
});

it.each<[string, number, RegExp]>([
  [`const a = x;\nconst b = a\n  .mul(z);${exporting('b.sub(y)')}`, 3, /^mul could overflow/],
  [
    `const a = noise2({ wavelenght: 9 });${exporting('a')}`,
    1,
    /^Unknown option "wavelenght"\. Did you mean "wavelength"/,
  ],
  [exporting("y,\n    block: 'ston'"), 5, /"ston"\. Did you mean "stone"/],
  [exporting('y + 1'), 4, /write \.add\(\)/],
  [exporting('y.plus(1)'), 4, /no method plus/],
  [exporting('height'), 4, /height is not defined/],
  [exporting('y.add(1'), 5, /Unexpected token/],
  ['const a = y;\n', 1, /End with: export default/],
  [`const f = (a) => f(a);${exporting('f(1)')}`, 1, /calls itself/],
  // Nothing of the page can be reached.
  [exporting('fetch("/")'), 4, /fetch is not defined/],
  [exporting('y.constructor("a")'), 4, /no method constructor/],
  [exporting('select.call(y)'), 4, /Only a node has methods/],
  [`while (true) {}${exporting('y')}`, 1, /only const and export default/],
])('blames the right line: %#', async (code, line, message) => {
  await expect(worldOf(code)).rejects.toMatchObject({ line, message: expect.stringMatching(message) });
});

it("prints a link's text as text", async () => {
  const seed = "'; fetch(`/`); '\n\\";
  const config = {
    seed,
    terrain: { density: [{ op: 'y' }, { op: 'neg', args: [{ node: 0 }], name: 'a = fetch()' }] },
  };
  expect((await worldOf(printCode(config))).config.seed).toBe(seed);
  expect(() => unpackConfig(packConfig(config).slice(0, -9))).toThrow('damaged or cut short');
});
