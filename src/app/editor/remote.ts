// The editor from a second window, over the dev server's WebSocket. scripts/editor/relay.ts passes the messages on.
import { messageOf } from '../ui/dom.ts';
import { toJson, type EditorData, type EditorTarget } from './data.ts';

type Socket = Pick<NonNullable<ImportMeta['hot']>, 'on' | 'send'>;

/** A request calls a method of the page's target. Its argument and its result are JSON text. */
type Message =
  | { kind: 'world' }
  | { kind: 'request'; id: string; method: keyof EditorTarget; argument?: string }
  | { kind: 'answer'; id: string; data?: string; error?: string };

const EVENT = 'voxelith:editor';
const ANSWER_MS = 30_000;

/** For the page. Returns a function that tells editors to read the world again, as is done at once. */
export function answerEditors(socket: Socket, target: EditorTarget, onChange: () => unknown): () => void {
  const send = (message: Message): void => socket.send(EVENT, message);
  socket.on(EVENT, async (message: Message) => {
    if (message.kind !== 'request') return;
    const { id, method, argument = 'null' } = message;
    try {
      if (method === 'read') return send({ kind: 'answer', id, data: toJson(await target.read()) });
      if (method === 'revert') await target.revert();
      else await target[method === 'import' ? 'import' : 'apply'](JSON.parse(argument));
      send({ kind: 'answer', id });
      onChange();
    } catch (error) {
      send({ kind: 'answer', id, error: messageOf(error) });
    }
  });
  send({ kind: 'world' });
  return () => send({ kind: 'world' });
}

/** For the editor's own window. Every open page takes its changes, and the first answer counts. */
export function remoteTarget(socket: Socket, onWorld: () => void): EditorTarget {
  const waiting = new Map<string, (answer: { data?: string; error?: string }) => void>();
  socket.on(EVENT, (message: Message) => {
    if (message.kind === 'world') onWorld();
    else if (message.kind === 'answer') waiting.get(message.id)?.(message);
  });
  const ask = (method: keyof EditorTarget, argument?: unknown): Promise<string | undefined> =>
    new Promise((resolve, reject) => {
      const id = String(Math.random());
      const timer = setTimeout(
        () => waiting.get(id)!({ error: 'No page answers. Open one in another window.' }),
        ANSWER_MS,
      );
      waiting.set(id, ({ data, error }) => {
        clearTimeout(timer);
        waiting.delete(id);
        if (error === undefined) resolve(data);
        else reject(new Error(error));
      });
      socket.send(EVENT, { kind: 'request', id, method, argument: toJson(argument) } satisfies Message);
    });
  return {
    read: async () => JSON.parse((await ask('read'))!) as EditorData,
    apply: async (change) => void (await ask('apply', change)),
    import: async (text) => void (await ask('import', text)),
    revert: async () => void (await ask('revert')),
  };
}
