// A reader as a service of the worker protocol.
import { serveInWorker, type CallContext, type Service } from '../../common/workers/serve.ts';
import { causeOf, fail } from '../errors.ts';
import { Task } from './task.ts';

/** Inputs and results are plain data, so that they can cross to and from a worker. */
export type Reader = Record<string, (input: never, task: Task) => Promise<unknown>>;

/** The buffers of a value's own typed arrays. They are handed over, not copied. */
export function buffersOf(value: unknown): ArrayBuffer[] {
  const views = Object.values(value ?? {}).filter(ArrayBuffer.isView);
  return [...new Set(views.map(({ buffer }) => buffer as ArrayBuffer))];
}

/** Whatever a reader throws is the file's fault, so it becomes a refusal and the worker lives on. */
export function serviceOf(reader: Reader): Service {
  const service: Service = {};
  for (const method in reader) {
    service[method] = async (input: never, context: CallContext) => {
      try {
        return await reader[method](input, new Task(context));
      } catch (error) {
        return fail(causeOf(error));
      }
    };
  }
  return service;
}

export function serveReader(reader: Reader): void {
  serveInWorker(serviceOf(reader), buffersOf);
}
