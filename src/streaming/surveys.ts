import type { Geometry } from '../backend/geometry.ts';
import type { TerrainBounds } from '../terrain/program.ts';
import type { ChunkNode } from './node.ts';
import type { Requests } from './requests.ts';

/** Surveys keep this many chunks ahead of the jobs. A WebGL2 worker still holds the heights when the job comes. */
const LEAD = 768;

/** Has the terrain's bounds say which requests can have faces. That takes a chunk's 34² heights, so workers do it. */
export class Surveys {
  private readonly asked = new Set<ChunkNode>();
  private readonly unsent: ChunkNode[] = [];
  private ownMs = 0;

  /** `onAnswer` is called from outside `gather` and `flush`. */
  constructor(
    private readonly bounds: TerrainBounds,
    private readonly geometry: Geometry,
    private readonly requests: Requests,
    private readonly onAnswer: () => void,
  ) {}

  get pending(): number {
    return this.asked.size;
  }

  get owedSince(): number {
    return Math.min(...Array.from(this.asked, ({ dirtySince }) => dirtySince));
  }

  /** Takes the next requests, and says whether some were answered on the spot. */
  gather(deadline: number): boolean {
    const { requests, asked } = this;
    let hasAnswered = false;
    while (requests.unsurveyed.size > 0 && asked.size + requests.missing.size < LEAD) {
      const node = requests.unsurveyed.first()!;
      requests.remove(node);
      if (this.ownMs >= this.geometry.ownSurveyMs) {
        this.unsent.push(node);
        asked.add(node);
        node.jobsInFlight++;
        continue;
      }
      const start = performance.now();
      node.mayHaveFaces = this.bounds.mayHaveFaces(node);
      node.touch();
      hasAnswered = true;
      this.ownMs += performance.now() - start;
      if (start > deadline) break;
    }
    return hasAnswered;
  }

  /** Sends the rest to the workers. Once an update, since a message that wakes a worker costs more than many keys. */
  flush(): void {
    if (this.unsent.length > 0) this.geometry.survey(this.unsent.splice(0), this.receive);
  }

  private readonly receive = (nodes: ChunkNode[], answers: boolean[]): void => {
    nodes.forEach((node, i) => {
      node.mayHaveFaces = answers[i];
      node.jobsInFlight--;
      node.touch();
      this.asked.delete(node);
    });
    this.onAnswer();
  };
}
