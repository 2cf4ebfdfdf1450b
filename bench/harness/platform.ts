// All that differs between a run in a browser and one in Node.
import type { BackendName, Disposable } from '../../src/backend/gpu.ts';
import type { GpuSource } from '../../src/backend/source.ts';
import type { Settings, World, WorldConfig } from '../../src/renderer/index.ts';
import type { VoxelRenderer } from '../../src/renderer/renderer.ts';
import type { CompiledShader, ShaderSource } from '../report/estimate.ts';
import type { Peers } from './contestants/peers.ts';
import type { Plan } from './plan.ts';

export interface BenchRendererOptions extends Settings {
  backend: BackendName | 'auto';
  world: World | WorldConfig;
}

/** Disposing of it frees the renderer and all that was made for it. */
export interface OpenRenderer extends Disposable {
  renderer: VoxelRenderer;
}

export interface OpenSource extends Disposable {
  source: GpuSource;
}

/** Each renderer and each source has a device of its own, so none finds its shaders compiled by another. */
export interface Platform {
  /** With its version. */
  name: string;
  cores: number;
  /** The back ends that can run here. */
  backends: readonly BackendName[];
  /** Why a run here may have no peers, as a sentence. */
  peersWarning: string;
  loadPeers(): Promise<Peers | null>;
  /** What a back end with no renderer on it draws into. */
  openSource(size: Plan['size'], onError: (error: Error) => void): Promise<OpenSource>;
  openRenderer(size: Plan['size'], options: BenchRendererOptions): Promise<OpenRenderer>;
  /** Until the signal aborts, warns of whatever spoils the figures. */
  watch?(warn: (warning: string) => void, signal: AbortSignal): void;
  /** For a real GPU. Nothing where the machine has no such compiler. */
  compileShaders?(sources: ShaderSource[]): Promise<CompiledShader[] | null> | undefined;
  /** The CPU time that the main thread has had so far. A page cannot ask, so only the bench's command has it. */
  threadMs?(): Promise<number> | undefined;
  /** Until it is disposed, times the main thread's handling of each message from a worker. */
  timeWorkerMessages?(record: (ms: number) => void): Disposable;
}
