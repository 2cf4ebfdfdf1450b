import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { VoxelithError } from '../../src/common/check.ts';
import { serve } from '../../src/common/workers/serve.ts';
import { Supervisor } from '../../src/common/workers/supervisor.ts';

let workers: FakeWorker[];
let aborted: number;

function createService(place: string) {
  let factor = 1;
  return {
    setFactor: (next: number) => void (factor = next),
    scale: (numbers: Int32Array) => `${numbers.map((n) => n * factor)} ${place}`,
    refuse() {
      throw new VoxelithError('No.');
    },
    crash() {
      throw new RangeError('A bug.');
    },
    wait(_: unknown, { signal, report }) {
      report(0.5);
      return new Promise((resolve) => signal.addEventListener('abort', () => resolve(aborted++)));
    },
  };
}

/** Moves buffers as a real one does, and runs only once it is told to start. */
class FakeWorker {
  onmessage;
  onerror;
  isEnded = false;
  private handle;
  private readonly inbox: unknown[] = [];

  constructor() {
    workers.push(this);
  }

  postMessage(request, transfer) {
    const copy = structuredClone(request, { transfer });
    if (this.handle) this.handle(copy);
    else this.inbox.push(copy);
  }

  start() {
    this.handle = serve(createService('in a worker'), (data) => this.isEnded || this.onmessage({ data }));
    this.inbox.forEach((request) => this.handle(request));
    this.onmessage({ data: 'ready' });
  }

  fail() {
    this.onerror({ message: 'Broken.', preventDefault() {} });
  }

  terminate() {
    this.isEnded = true;
  }
}

function setUp(options = {}) {
  const inline = () => createService('here');
  const supervisor = new Supervisor({ name: 'test', worker: FakeWorker, inline, maxFailures: 2, ...options });
  const heard: unknown[] = [];
  const call = (method: string, input?: Int32Array) =>
    supervisor.call(method, input, {
      transfer: input && [input.buffer],
      onResult: (result) => heard.push(result),
      onError: (error) => heard.push(error),
      onLost: (reason) => heard.push(`lost: ${reason}`),
      onProgress: (share) => heard.push(share),
    });
  return { supervisor, heard, call };
}

const settle = () => vi.advanceTimersByTimeAsync(10);

beforeEach(() => {
  [workers, aborted] = [[], 0];
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

test('buffers are moved only once the worker is ready, and a refusal leaves it running', async () => {
  const { call, heard } = setUp();
  const numbers = Int32Array.of(1, 2);
  call('scale', numbers);
  call('refuse');
  expect(numbers.length).toBe(2);
  workers[0].start();
  expect(numbers.length).toBe(0);
  await settle();
  expect(heard).toHaveLength(2);
  expect(heard).toContain('1,2 in a worker');
  expect(heard.find((item) => item instanceof VoxelithError).message).toBe('No.');
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([false]);
});

test('where workers never start, this thread takes over with the setup and every call', async () => {
  const { supervisor, call, heard } = setUp({ timeoutMs: 1000 });
  supervisor.setUp('setFactor', 3);
  call('scale', Int32Array.of(1, 2));
  workers[0].fail();
  workers[1].fail();
  await settle();
  expect(heard).toEqual(['3,6 here']);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, true]);
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ['starts', 'in a worker', 3],
  ['fails too', 'here', 4],
])('the spare is fetched once the worker has used up its failures, and %s', async (_, place, made) => {
  vi.stubGlobal('Worker', FakeWorker);
  const spare = vi.fn(async () => ({ default: FakeWorker }));
  const { supervisor, call, heard } = setUp({ spare });
  supervisor.setUp('setFactor', 3);
  call('scale', Int32Array.of(1, 2));
  workers[0].fail();
  expect(spare).not.toHaveBeenCalled();
  workers[1].fail();
  await settle();
  if (place === 'here') for (const index of [2, 3]) workers[index].fail();
  else workers[2].start();
  await settle();
  expect([heard, workers.length, spare.mock.calls.length]).toEqual([[`3,6 ${place}`], made, 1]);
});

test.each([
  ['reports an error', 'Broken.', (worker) => worker.fail()],
  ['throws in a method', 'A bug.', (worker) => worker.postMessage({ id: 99, method: 'crash' })],
  ['falls silent', 'It does not answer.', () => vi.advanceTimersByTime(1000)],
])('a worker that %s loses its calls, and its successor is set up again', async (_, reason, harm) => {
  const { supervisor, call, heard } = setUp({ timeoutMs: 1000 });
  supervisor.setUp('setFactor', 3);
  // More often than `maxFailures`, which counts only failures in a row.
  for (let round = 0; round < 3; round++) {
    workers[round].start();
    call('scale', Int32Array.of(round));
    call('wait');
    await settle();
    harm(workers[round]);
    await settle();
    expect(new Set(heard.splice(0))).toEqual(new Set([`${3 * round} in a worker`, 0.5, `lost: ${reason}`]));
  }
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, true, true, false]);
});

test('a service that always throws ends on this thread, where the caller gets the error', async () => {
  const { supervisor, call, heard } = setUp();
  supervisor.setUp('setFactor', 3);
  for (let round = 0; round < 3; round++) {
    workers[round]?.start();
    call('crash');
    await settle();
  }
  expect(heard).toEqual(['lost: A bug.', 'lost: A bug.', new RangeError('A bug.')]);
});

test.each([FakeWorker, undefined])(
  'cancelling and stopping reach the method, and no answer follows',
  async (worker) => {
    const { supervisor, call, heard } = setUp({ worker });
    const cancel = call('wait');
    call('wait');
    workers[0]?.start();
    await settle();
    cancel();
    await settle();
    expect([aborted, supervisor.pending]).toEqual([1, 1]);
    supervisor.stop();
    await settle();
    expect([aborted, supervisor.pending, heard]).toEqual([2, 0, [0.5, 0.5]]);
    expect(workers.every(({ isEnded }) => isEnded)).toBe(true);
  },
);
