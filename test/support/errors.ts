// Collects GPU errors and console errors, on which `each-file.ts` fails every test.
const logged: string[] = [];
const contexts = new Set<WebGL2RenderingContext>();

const printError = console.error;
console.error = (...parts) => {
  logged.push(parts.map(String).join(' '));
  printError(...parts);
};

/** WebGPU's errors reach the console by themselves, but WebGL's have to be asked for. */
export function watchContext(gl: WebGL2RenderingContext) {
  contexts.add(gl);
}

/** The errors so far, which then no longer fail the test. */
export function takeErrors() {
  for (const gl of contexts) {
    if (gl.isContextLost()) {
      contexts.delete(gl);
      continue;
    }
    const code = gl.getError();
    if (code !== gl.NO_ERROR && code !== gl.CONTEXT_LOST_WEBGL)
      logged.push(`WebGL error 0x${code.toString(16)}`);
  }
  return logged.splice(0);
}
