import type { Plugin } from 'vite';

const EVENT = 'voxelith:editor';
const KINDS = ['world', 'request', 'answer'];

function isMessage(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || !KINDS.includes((value as { kind: string }).kind))
    return false;
  return Object.values(value).every((part) => typeof part === 'string');
}

/**
 * Passes the editor's messages (src/app/editor/remote.ts) between the windows of the dev server. They are records
 * of text, which the server neither reads further nor keeps.
 */
export function editorRelay(): Plugin {
  return {
    name: 'voxelith-editor-relay',
    apply: 'serve',
    configureServer({ ws }) {
      ws.on(EVENT, (message: unknown) => isMessage(message) && ws.send(EVENT, message));
    },
  };
}
