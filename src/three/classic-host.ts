// WebGLRenderer.
import { ShaderMaterial, type WebGLRenderer } from 'three';
import type { Host } from './host.ts';
import fragmentShader from './layer.frag?raw';
import { FAR_GAP, MIN_HEADROOM } from './layer.ts';
import vertexShader from './layer.vert?raw';

export function classicHost(renderer: WebGLRenderer): Host {
  return {
    renderer,
    source: { gl: renderer.getContext() as Host['source']['gl'] },
    getViewport: (out) => renderer.getCurrentViewport(out),
    createMaterial(layer) {
      const defines = { FAR_GAP, MIN_HEADROOM };
      const material = new ShaderMaterial({ vertexShader, fragmentShader, defines, uniforms: { ...layer } });
      // three uploads a material's uniforms only when it has used another since, and each eye or view has its own.
      material.onBeforeRender = () => void (material.uniformsNeedUpdate = true);
      return material;
    },
  };
}
