import { checkText } from '../common/check.ts';
import { unescapePath } from './container/paths.ts';
import { fail, quote } from './errors.ts';
import { runJob } from './jobs/job.ts';
import { checkOptions } from './options.ts';
import type { JobOptions } from './types.ts';

function nameOf({ protocol, pathname }: URL): string {
  const last = /^https?:$/.test(protocol) ? pathname.split('/').at(-1)! : '';
  return unescapePath(last) || 'file';
}

/** A browser does not say why a request has failed. One that wants no answer tells a refusal from no connection. */
async function explain(url: URL, signal: AbortSignal): Promise<never> {
  const here = globalThis.location;
  if (here?.protocol === 'https:' && url.protocol === 'http:') fail('A page on https cannot load from http.');
  const isForeign = here !== undefined && url.origin !== here.origin;
  const answers =
    isForeign && (await fetch(url, { method: 'HEAD', mode: 'no-cors', signal }).then(Boolean, () => false));
  return fail(
    answers
      ? `${url.origin} does not let other sites read it (CORS): it has to send Access-Control-Allow-Origin. Download it and open the copy.`
      : 'Its server cannot be reached.',
  );
}

/** Downloads a file for the readers. It says so if CORS forbids that. */
export async function fetchFile(address: string, options: JobOptions = {}): Promise<File> {
  checkText('address', address);
  return runJob(`Cannot fetch ${quote(address)}.`, checkOptions(options), async ({ signal, report }) => {
    const base = globalThis.document?.baseURI ?? globalThis.location?.href;
    const url = URL.canParse(address, base) ? new URL(address, base) : fail('It is not an address.');
    if (!/^(https?|blob|data):$/.test(url.protocol)) fail('Only addresses on http and https can be fetched.');
    const response = await fetch(url, { signal }).catch(() => explain(url, signal));
    if (!response.ok) fail(`Its server answers ${`${response.status} ${response.statusText}`.trim()}.`);
    const length = Number(response.headers.get('content-length')) || Infinity;
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, controller) {
        report(Math.min((received += piece.length) / length, 0.99));
        controller.enqueue(piece);
      },
    });
    const blob = await new Response(response.body?.pipeThrough(counter))
      .blob()
      .catch(() => fail('The download broke off.'));
    return new File([blob], nameOf(url));
  });
}
