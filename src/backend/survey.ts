// Asks workers which chunks can have faces.
import type { Supervisor } from '../common/workers/supervisor.ts';
import type { ChunkKey } from '../voxel/chunk.ts';

/** About 5 ms of work on the continent, which also suits a main thread that stands in for a worker. */
const KEYS_A_MESSAGE = 48;

export type SurveyAnswer<Key> = (keys: Key[], mayHaveFaces: boolean[]) => void;

export function countWorkers(most: number): number {
  return Math.min(Math.max((globalThis.navigator?.hardwareConcurrency || 4) - 1, 2), most);
}

/** Chunks above each other go to the same worker, which keeps what they have in common. */
export function workerFor({ level, x, z }: ChunkKey, workers: number): number {
  return (((x + z + level) % workers) + workers) % workers;
}

/** If a worker is lost, its chunks count as having faces. */
export function surveyInWorkers<Key extends ChunkKey>(
  workers: readonly Supervisor<{ survey(keys: ChunkKey[]): boolean[] }>[],
  keys: Key[],
  onAnswer: SurveyAnswer<Key>,
): void {
  workers.forEach((worker, index) => {
    const own = keys.filter((key) => workerFor(key, workers.length) === index);
    while (own.length > 0) {
      const some = own.splice(0, KEYS_A_MESSAGE);
      worker.call(
        'survey',
        some.map(({ level, x, y, z }) => ({ level, x, y, z })),
        {
          onResult: (answers) => onAnswer(some, answers),
          onLost: () => onAnswer(some, Array<boolean>(some.length).fill(true)),
        },
      );
    }
  });
}
