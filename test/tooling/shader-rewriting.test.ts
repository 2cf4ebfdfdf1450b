import { expect, it } from 'vitest';
import { packTexts } from '../../scripts/build/shaders/pack-texts.ts';
import { unfold } from '../../scripts/build/shaders/shader-texts.ts';
import { compileRenderProgram } from '../../scripts/shaders/compile.ts';
import { importedShaders } from '../../scripts/shaders/imports.ts';
import { inlineTemporaries } from '../../scripts/shaders/inline-glsl.ts';
import { leanModule } from '../../scripts/shaders/lean.ts';
import { readShaderSources } from '../../scripts/shaders/sources.ts';
import { withoutUnreached } from '../../scripts/shaders/wgsl-text.ts';
import { FULL_PROGRAMS } from '../../src/render/full-programs.ts';

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

it.each([
  ['if isOn(FX_MIST) { a(); } b();', 'b();'],
  ['if isOn(FX_MIST | FX_FOAM) && c { if d { a(); } } b();', 'b();'],
  ['if isOn(FX_MIST) { a(); } else { b(); }', '{ b(); }'],
  ['if isOn(FX_MIST) { a(); } else if c { b(); }', 'if c { b(); }'],
  ['@if(!PHOTO) if isOn(FX_MIST) { a(); } // }\n b();', 'b();'],
  ['if !isOn(FX_MIST) || c { return 1; } return a();', 'return 1;'],
])('a lean shader makes `%s` into `%s`', (body, lean) => {
  expect(tidy(leanModule(`fn f() { ${body} } fn g() {}`))).toBe(tidy(`fn f() { ${lean} } fn g() {}`));
});

it.each([
  'if isOn(FX_FOG) { a(); }',
  'if isOn(FX_MIST | FX_FOG) { a(); }',
  'if isOn(FX_MIST) || c { a(); }',
  'if !isOn(FX_MIST) && c { return; } a();',
  'if !isOn(FX_MIST) { a(); } b();',
  'if c { a(); } else if isOn(FX_MIST) { b(); }',
])('a lean shader keeps `%s`', (body) => {
  expect(leanModule(`fn f() { ${body} }`)).toBe(`fn f() { ${body} }`);
});

it('what no entry point reaches is dropped, though a member has its name', () => {
  const used = 'var<uniform> view: View; struct View { x: f32 } fn a() -> f32 { return view.unused; }';
  const entry = '@fragment fn fragment() { a(); }';
  expect(withoutUnreached(`${used} var unused: sampler; fn b() { unused; }${entry}`)).toBe(used + entry);
});

it('every lean program has its whole twin', () => {
  const lean = importedShaders()
    .filter(({ conditions }) => conditions.includes('LEAN'))
    .map(({ root, conditions }) => [root.replace('.wgsl', ''), ...conditions.slice(0, -1)].join(' '));
  expect(FULL_PROGRAMS.map(({ label }) => label).sort()).toEqual(lean.sort());
  expect(FULL_PROGRAMS.filter(({ isLean }) => isLean)).toEqual([]);
});

const HEAD = [
  'float total = 0.0;',
  'float pure(float x) {',
  '}',
  'float adds() {',
  'total = 1.0;',
  '}',
  'float indirect() {',
  'adds();',
  '}',
  'float bumps(inout float x) {',
  '}',
  'void main() {',
];
const inlined = (...lines: string[]) =>
  inlineTemporaries([...HEAD, ...lines].join('\n'))
    .split('\n')
    .slice(HEAD.length);

it('loads and pure calls go back into the statement that takes them', () => {
  expect(inlined('float _e1 = a.x;', 'float _e12 = pure(_e1);', 'b = (_e12 * 2.0);')).toEqual([
    'b = (pure(a.x) * 2.0);',
  ]);
  expect(inlined('float _e1 = _group_0_binding_1_fs.x;', 'a = _e1;', 'b = _e1;')).toEqual([
    'a = _group_0_binding_1_fs.x;',
    'b = _group_0_binding_1_fs.x;',
  ]);
});

it.each([
  ['its variable may change first', ['float _e1 = a;', 'a = 2.0;', 'b = _e1;']],
  ['it is used twice', ['float _e1 = pure(a);', 'b = (_e1 * _e1);']],
  ['its call writes a global', ['float _e1 = indirect();', 'b = (total + _e1);']],
  ['its call writes its argument', ['float _e2 = bumps(a);', 'b = (c + _e2);']],
  ['only one side of a choice would take its derivative', ['float _e1 = dFdx(a);', 'b = (c ? _e1 : 0.0);']],
])('a temporary stays if %s', (_, lines) => expect(inlined(...lines)).toEqual(lines));

it.each(['wgsl', 'glsl'] as const)(
  "a chunk's %s holds little more than what it adds to the core's",
  async (language) => {
    const sources = readShaderSources();
    const lean = await compileRenderProgram(sources, 'render/lights/lighting.wgsl', ['LEAN']);
    const full = await compileRenderProgram(sources, 'render/lights/lighting.wgsl', []);
    const [core, own, alone] = [
      packTexts([lean], [], language),
      packTexts([lean], [full], language),
      packTexts([full], [], language),
    ];
    expect(own.length).toBeLessThan(0.75 * alone.length);
    const withoutNames = (text: string) => [...text.replace(/\b[A-Z]\w*/g, '')].sort().join('');
    expect(withoutNames(unfold(own, unfold(core)))).toBe(withoutNames(unfold(alone)));
  },
);
