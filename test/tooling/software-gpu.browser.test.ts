import { expect, test } from 'vitest';

test('the test browser has a software WebGPU adapter', async () => {
  const adapter = await navigator.gpu.requestAdapter();
  expect(adapter?.info.architecture).toBe('swiftshader');
});

test('the test browser has software WebGL2', () => {
  const gl = document.createElement('canvas').getContext('webgl2')!;
  const { UNMASKED_RENDERER_WEBGL } = gl.getExtension('WEBGL_debug_renderer_info')!;
  expect(gl.getParameter(UNMASKED_RENDERER_WEBGL)).toContain('SwiftShader');
});
