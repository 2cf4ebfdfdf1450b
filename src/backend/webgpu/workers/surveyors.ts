import { Supervisor } from '../../../common/workers/supervisor.ts';
import { isGraph } from '../../../terrain/load.ts';
import type { TerrainData } from '../../../terrain/program.ts';
import { createSurveyor, type Surveyor } from '../../../terrain/surveyor.ts';
import type { ChunkKey } from '../../../voxel/chunk.ts';
import { countWorkers, surveyInWorkers, type SurveyAnswer } from '../../survey.ts';
import { SCRIPTS } from './scripts.ts';

const MAX_WORKERS = 3;

/** Workers that only survey. They start with the first question, and stay on for the next world. */
export class Surveyors {
  private workers: Supervisor<Surveyor>[] = [];
  /** Until the workers have it. */
  private table: TerrainData | null = null;

  setTable(table: TerrainData): void {
    this.table = table;
  }

  survey<Key extends ChunkKey>(keys: Key[], onAnswer: SurveyAnswer<Key>): void {
    const options = { ...SCRIPTS, inline: createSurveyor, maxFailures: 3, timeoutMs: 6000 };
    while (this.workers.length < countWorkers(MAX_WORKERS))
      this.workers.push(new Supervisor({ name: 'voxelith surveyor', ...options }));
    for (const worker of this.table ? this.workers : []) {
      if (isGraph(this.table!)) worker.upgrade();
      worker.setUp('setTable', this.table!);
    }
    this.table = null;
    surveyInWorkers(this.workers, keys, onAnswer);
  }

  dispose(): void {
    for (const worker of this.workers) worker.stop();
  }
}
