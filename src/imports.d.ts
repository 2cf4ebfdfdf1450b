// An import that a plugin in scripts/shaders resolves. Shaders are declared in shaders.d.ts.

declare module '*?pixels' {
  const image: { width: number; height: number; base64: string };
  export default image;
}

// Parts of packages that come with no types.

declare module 'jpeg-js/lib/decoder.js' {
  export default function decode(
    bytes: Uint8Array,
    options: object,
  ): { width: number; height: number; data: Uint8Array };
}

declare module 'lerc' {
  const Lerc: {
    decode(
      blob: ArrayBuffer,
      options: { returnPixelInterleavedDims: boolean },
    ): { pixels: (Uint8Array | Float32Array)[]; mask: Uint8Array | null };
  };
  export default Lerc;
}
