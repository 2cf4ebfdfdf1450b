// Imports that the plugins in scripts/shaders resolve.

declare module '*?render' {
  const program: import('./backend/program.ts').RenderProgram;
  export default program;
}

declare module '*&render' {
  const program: import('./backend/program.ts').RenderProgram;
  export default program;
}

declare module '*?compute' {
  const kernel: import('./backend/program.ts').Kernel;
  export default kernel;
}

declare module '*&compute' {
  const kernel: import('./backend/program.ts').Kernel;
  export default kernel;
}

declare module '*?pixels' {
  const image: { width: number; height: number; base64: string };
  export default image;
}
