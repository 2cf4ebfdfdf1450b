import type { RequestListener } from 'node:http';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

/** Builds the page in memory, and serves just that. */
export async function servePage(): Promise<RequestListener> {
  const root = fileURLToPath(new URL('.', import.meta.url));
  const options = { write: false, target: 'es2022', minify: false, chunkSizeWarningLimit: Infinity };
  const { output } = (await build({ root, logLevel: 'warn', build: options })) as Rolldown.RolldownOutput;
  const types: Record<string, string> = { html: 'text/html', js: 'text/javascript', css: 'text/css' };
  return ({ url }, response) => {
    const file = output.find(({ fileName }) => `/${fileName}` === (url === '/' ? '/index.html' : url));
    response.writeHead(file ? 200 : 404, {
      'Content-Type': types[file?.fileName.split('.').pop() ?? ''] ?? 'text/plain',
    });
    response.end(file?.type === 'chunk' ? file.code : file?.source);
  };
}
