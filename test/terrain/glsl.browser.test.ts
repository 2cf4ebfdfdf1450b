import { expect, test } from 'vitest';
import slices from '../../wgsl/terrain/slices.wgsl?ONE_VOXEL&RELIEF&render';
import { PADDED, PADDED_AREA, PADDED_VOLUME, TABLE_WIDTH } from '../../src/constants.ts';
import { generateVolume } from '../../src/terrain/classic/generate.ts';
import { createVoxelWorld } from '../../src/world/create.ts';
import { chunksAt, findBiome } from './chunks.ts';

function integerTexture(
  gl: WebGL2RenderingContext,
  width: number,
  height: number,
  texels: Uint32Array | null,
) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32UI, width, height, 0, gl.RED_INTEGER, gl.UNSIGNED_INT, texels);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  return texture;
}

test('terrainVoxel, translated to GLSL, gives the voxels of the CPU in a town and a forest', async () => {
  const gl = document.createElement('canvas').getContext('webgl2')!;
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, slices.glsl.vertex],
    [gl.FRAGMENT_SHADER, slices.glsl.fragment],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    expect(gl.getShaderParameter(shader, gl.COMPILE_STATUS), gl.getShaderInfoLog(shader)).toBe(true);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  expect(gl.getProgramParameter(program, gl.LINK_STATUS), gl.getProgramInfoLog(program)).toBe(true);
  gl.useProgram(program);

  const world = await createVoxelWorld({ preset: 'continent', towns: 3 });
  const { table } = world.ground;
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(
    gl.FRAMEBUFFER,
    gl.COLOR_ATTACHMENT0,
    gl.TEXTURE_2D,
    integerTexture(gl, PADDED, PADDED_AREA, null),
    0,
  );
  const rows = Math.ceil(table.length / TABLE_WIDTH);
  const words = new Uint32Array(rows * TABLE_WIDTH);
  words.set(table);
  integerTexture(gl, TABLE_WIDTH, rows, words);
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
  gl.viewport(0, 0, PADDED, PADDED_AREA);

  const town = world.map.towns[0].position;
  for (const key of [chunksAt(town, 0)[0], chunksAt(findBiome(world, 'pine_forest'), 1)[0]]) {
    gl.bufferData(gl.UNIFORM_BUFFER, Int32Array.of(key.x, key.y, key.z, key.level), gl.DYNAMIC_DRAW);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    const pixels = new Uint32Array(4 * PADDED_VOLUME);
    gl.readPixels(0, 0, PADDED, PADDED_AREA, gl.RGBA_INTEGER, gl.UNSIGNED_INT, pixels);
    const expected = generateVolume(table, key, new Int32Array(PADDED_VOLUME));
    expect(
      expected.findIndex((voxel, i) => voxel !== (pixels[4 * i] | 0)),
      JSON.stringify(key),
    ).toBe(-1);
  }
  gl.getExtension('WEBGL_lose_context')?.loseContext();
});
