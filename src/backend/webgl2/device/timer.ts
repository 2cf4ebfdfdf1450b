import type { PassTimer } from '../../gpu.ts';

/** Of `EXT_disjoint_timer_query_webgl2`. */
export interface TimerExtension {
  TIME_ELAPSED_EXT: GLenum;
  GPU_DISJOINT_EXT: GLenum;
}

/** A query around each pass. Results come some frames later, and no other frame is timed meanwhile. */
export class WebglTimer implements PassTimer {
  private latest: Record<string, number> = {};
  private readonly queries: WebGLQuery[] = [];
  /** Of the passes that are being timed, or whose times are on their way. */
  private names: string[] = [];
  private isRecording = false;
  private isInPass = false;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly extension: TimerExtension,
  ) {}

  get passMs(): Record<string, number> {
    this.collect();
    return this.latest;
  }

  start(): void {
    this.collect();
    this.isRecording = this.names.length === 0;
  }

  cancel(): void {
    if (this.isRecording) this.names = [];
    this.isRecording = false;
  }

  beginPass(name: string): void {
    if (!this.isRecording) return;
    const query = (this.queries[this.names.push(name) - 1] ??= this.gl.createQuery());
    this.gl.beginQuery(this.extension.TIME_ELAPSED_EXT, query);
    this.isInPass = true;
  }

  endPass(): void {
    if (this.isInPass) this.gl.endQuery(this.extension.TIME_ELAPSED_EXT);
    this.isInPass = false;
  }

  endFrame(): void {
    this.isRecording = false;
  }

  dispose(): void {
    for (const query of this.queries) this.gl.deleteQuery(query);
    this.names = [];
  }

  private collect(): void {
    const { gl, names, queries } = this;
    if (this.isRecording || names.length === 0) return;
    if (!gl.getQueryParameter(queries[names.length - 1], gl.QUERY_RESULT_AVAILABLE)) return;
    this.names = [];
    // A frame that makes the diorama's pages has many times the usual passes.
    for (const query of queries.splice(names.length)) gl.deleteQuery(query);
    // The GPU's clock has jumped, as it does when its speed changes.
    if (gl.getParameter(this.extension.GPU_DISJOINT_EXT)) return;
    const passMs: Record<string, number> = (this.latest = {});
    names.forEach((name, i) => {
      passMs[name] =
        (passMs[name] ?? 0) + (gl.getQueryParameter(queries[i], gl.QUERY_RESULT) as number) / 1e6;
    });
  }
}
