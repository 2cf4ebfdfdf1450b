// What the code does, or leaves undone, for the sake of some compiler or driver. Each place that it touches says
// `Workaround: name`, and test/shaders holds every shader to the entries that are about WGSL.

interface Workaround {
  fault: string;
  remedy: string;
  source: string;
}

export const WORKAROUNDS = {
  letInContinuing: {
    fault:
      "For HLSL, MSL and GLSL, naga works out a loop body's `let` again in `continuing`, from variables that have changed since.",
    remedy: '`continuing` reads only what it declares itself, and what is declared outside the loop.',
    source: 'https://github.com/gfx-rs/wgpu/issues/4558',
  },
  breakIfStale: {
    fault: 'For MSL, naga works out the condition of `break if` again, after the assignments before it.',
    remedy: '`break if` reads variables, and no `let` of the loop.',
    source: 'https://github.com/gfx-rs/wgpu/pull/9815',
  },
  fragmentW: {
    fault: "On Direct3D, naga gives a fragment's `position.w` as w, where WGSL says 1 / w.",
    remedy: 'The vertex shader passes the depth in a varying.',
    source: 'https://github.com/gfx-rs/wgpu/issues/4963',
  },
  continueInSwitch: {
    fault: "Direct3D's FXC refuses `continue` inside a `switch`.",
    remedy: 'No shader has one.',
    source: 'https://github.com/gfx-rs/wgpu/issues/4485',
  },
  textureGather: {
    fault: '`textureGather` fails its conformance tests on several Intel, AMD and Pixel GPUs, with no error.',
    remedy: 'Texels are loaded one by one.',
    source: 'https://github.com/google/dawn/blob/main/webgpu-cts/expectations.txt',
  },
  provokingVertex: {
    fault:
      "Direct3D and Metal take a flat varying from a triangle's first vertex, so WebGL's last-vertex rule has to be emulated, slowly.",
    remedy: 'Flat varyings are the same at every vertex, and WebGL2 asks for the first.',
    source: 'https://registry.khronos.org/webgl/extensions/WEBGL_provoking_vertex/',
  },
  uploadInPass: {
    fault:
      'An upload between two draws ends the pass on a tiled GPU, which stores its targets and loads them again.',
    remedy: 'WebGL2 uploads page lists and their uniforms while it culls, between passes.',
    source: 'https://developer.mozilla.org/en-US/docs/Web/API/WebGL_API/WebGL_best_practices',
  },
  readFramebufferResize: {
    fault:
      'In Chromium, a canvas that is resized while a framebuffer is bound for reading alone stays blank for good.',
    remedy: 'Every frame and every read ends with no framebuffer bound.',
    source: 'test/engine/picture.browser.test.ts: "stands on the canvas just as it is captured"',
  },
} satisfies Record<string, Workaround>;

export type WorkaroundName = keyof typeof WORKAROUNDS;
