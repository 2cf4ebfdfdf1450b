export type BackendName = 'webgl2' | 'webgpu';

/** What one browser drew on one back end. */
export interface FrameReport {
  /** The back end that the engine says it used. */
  readonly backend: string;
  /** How many pixels of the normal view were compared with a ray cast. */
  readonly compared: number;
  /** A line for each of those that disagreed. */
  readonly mismatches: readonly string[];
  /** How many colours the frame with effects has. */
  readonly colours: number;
  /** A line for each distance at which a hidden face showed. */
  readonly depthErrors: readonly string[];
}

/** An empty page, from the project's root, in which to evaluate `frameCheckExpression`. */
export const FRAME_CHECK_PAGE = 'scripts/browser/frame-check/index.html';

/** JavaScript that gives a promise of a `FrameReport`. It is text so that any driver can send it. */
export function frameCheckExpression(backend: BackendName): string {
  return `import('/scripts/browser/frame-check/draw.ts').then((module) => module.drawFrames('${backend}'))`;
}

const MIN_COMPARED = 100;
/** A sliver of a face can lie between the rays that decide whether a pixel is clear of edges. */
const MAX_MISMATCH_SHARE = 0.01;
const MIN_COLOURS = 32;

/** What is wrong with a report; nothing when the browser drew correctly. */
export function frameProblems(report: FrameReport, backend: BackendName): string[] {
  const { compared, mismatches, colours } = report;
  const problems = [...report.depthErrors];
  if (report.backend !== backend) problems.push(`the engine used ${report.backend}, not ${backend}`);
  if (compared < MIN_COMPARED) problems.push(`only ${compared} pixels could be compared with rays`);
  if (mismatches.length > compared * MAX_MISMATCH_SHARE) {
    problems.push(`${mismatches.length} of ${compared} normals differ: ${mismatches.slice(0, 5).join('; ')}`);
  }
  if (colours < MIN_COLOURS) problems.push(`the frame with effects has only ${colours} colours`);
  return problems;
}
