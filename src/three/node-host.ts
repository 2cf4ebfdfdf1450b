// WebGPURenderer, on either of its back ends. The material is the twin of layer.frag.
import * as tsl from 'three/tsl';
import { NodeMaterial, WebGLCoordinateSystem, type Node, type WebGPURenderer } from 'three/webgpu';
import { VoxelithError } from '../common/check.ts';
import { FrameCopies } from './frame-copies.ts';
import type { Host } from './host.ts';
import { FAR_GAP, MIN_HEADROOM, type Layer } from './layer.ts';

function bufferDepth(renderer: WebGPURenderer, layer: Layer, blocks: Node<'float'>): Node<'float'> {
  const viewZFromDepth = tsl.uniform(layer.viewZFromDepth.value);
  const viewZ = blocks.mul(viewZFromDepth.x).add(viewZFromDepth.y);
  const clip = tsl.cameraProjectionMatrix.mul(tsl.vec4(0, 0, viewZ, 1));
  const isSky = blocks.equal(0);
  let z: Node<'float'> = clip.z.div(clip.w);
  if (renderer.reversedDepthBuffer) return isSky.select(0, z.clamp(FAR_GAP, 1));
  if (renderer.coordinateSystem === WebGLCoordinateSystem) z = z.mul(0.5).add(0.5);
  if (renderer.logarithmicDepthBuffer) {
    const isOrthographic = tsl.cameraProjectionMatrix.mul(tsl.vec4(0, 0, 1, 0)).w.equal(0);
    z = isOrthographic.select(z, tsl.viewZToLogarithmicDepth(viewZ, tsl.cameraNear, tsl.cameraFar));
  }
  return isSky.select(1, z.clamp(0, 1 - FAR_GAP));
}

function createMaterial(renderer: WebGPURenderer, layer: Layer): NodeMaterial {
  const size = tsl.uniform(layer.size.value);
  const pixel = tsl.ivec2(tsl.uv().flipY().mul(size).min(size.sub(1)));
  const color = tsl.textureLoad(layer.color.value, pixel);
  const depth = tsl.textureLoad(layer.depth.value, pixel);
  const isLight = tsl.uniform(false);
  const share = color.rgb.mul(color.rgb);
  const light = share.div(share.oneMinus().max(MIN_HEADROOM));

  const material = new NodeMaterial();
  material.fog = false;
  material.vertexNode = tsl.vec4(tsl.uv().mul(2).sub(1), 0.5, 1);
  material.maskNode = color.a.greaterThan(0);
  material.colorNode = isLight.select(light, tsl.sRGBTransferEOTF(color.rgb) as Node<'vec3'>);
  material.depthNode = bufferDepth(renderer, layer, tsl.uintBitsToFloat(depth.x) as unknown as Node<'float'>);
  for (const [node, shared] of [
    [color, layer.color],
    [depth, layer.depth],
  ] as const) {
    const copies = renderer.coordinateSystem === WebGLCoordinateSystem ? null : new FrameCopies(renderer);
    node.onObjectUpdate(() => copies?.take(shared.value, layer.size.value) ?? shared.value);
    material.addEventListener('dispose', () => copies?.dispose());
  }
  isLight.onObjectUpdate(() => layer.isLight.value);
  return material;
}

export async function nodeHost(renderer: WebGPURenderer): Promise<Host> {
  await renderer.init();
  const { device, gl } = renderer.backend as Host['source'];
  const { limits } = Object(device) as { limits?: { maxStorageBuffersInVertexStage?: number } };
  if (limits?.maxStorageBuffersInVertexStage === 0)
    throw new VoxelithError(
      "three's device has only WebGPU's compatibility level. Give WebGPURenderer `forceWebGL: true` on this GPU.",
    );
  return {
    renderer,
    source: device ? { device } : { gl },
    getViewport(out) {
      const target = renderer.getRenderTarget();
      if (target) return out.copy(target.viewport).floor();
      return renderer.getViewport(out).multiplyScalar(renderer.getPixelRatio()).floor();
    },
    createMaterial: (layer) => createMaterial(renderer, layer),
  };
}
