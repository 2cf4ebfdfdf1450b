// An import that a plugin in scripts/shaders resolves. Shaders are declared in shaders.d.ts.

declare module '*?pixels' {
  const image: { width: number; height: number; base64: string };
  export default image;
}
