import type { Gpu, Target, Texture } from '../backend/gpu.ts';
import type { FramePlan } from './plan.ts';
import type { FrameResources, PassIo, TargetName, TargetSpec } from './resources.ts';

/** The textures of one render pass, by name. Keep it in a constant: it stands for its framebuffer. */
export interface Attachments<Name = TargetName> {
  colors: readonly Name[];
  depth?: Name;
}

interface Slot {
  /** Its format and size. */
  kind: string;
  texture: Texture;
  /** The place in the frame of the last pass that uses what it holds now. */
  busyUntil: number;
}

/** Gives each pass its targets. Two of one format and size share a texture, if no pass needs both. */
export class TargetPool {
  private slots: Slot[] = [];
  private readonly framebuffers = new Map<Attachments, Target>();

  constructor(
    private readonly gpu: Gpu,
    private readonly resources: FrameResources,
  ) {}

  /** Puts the textures into `resources`. It keeps those that it has where they fit, and frees the rest. */
  allocate(
    passes: readonly PassIo[],
    plan: FramePlan,
    drawnSize: readonly number[],
    shownSize: readonly number[],
  ): void {
    for (const slot of this.slots) slot.busyUntil = -1;
    passes.forEach(({ targets = {} }, first) => {
      for (const [name, { format, divisor = 1, isShown, isNeeded }] of Object.entries(targets) as [
        TargetName,
        TargetSpec,
      ][]) {
        const isUnused = isNeeded?.(plan) === false;
        const [width, height] = (isShown ? shownSize : drawnSize).map((side) =>
          isUnused ? 1 : Math.ceil(side / divisor),
        );
        const kind = [format, width, height, isUnused].join();
        let slot = this.slots.find((slot) => slot.kind === kind && (isUnused || slot.busyUntil < first));
        if (!slot) {
          const sampling = format.endsWith('unorm') || format === 'screen' ? 'linear' : undefined;
          const texture = this.gpu.createTexture({ label: name, format, width, height, sampling });
          this.slots.push((slot = { kind, texture, busyUntil: 0 }));
        }
        slot.busyUntil = Math.max(
          first,
          passes.findLastIndex(({ reads }) => reads?.includes(name)),
        );
        this.resources[name] = slot.texture;
      }
    });
    this.release(({ busyUntil }) => busyUntil < 0);
  }

  readonly framebuffer = (attachments: Attachments): Target =>
    this.framebuffers.get(attachments) ?? this.createFramebuffer(attachments);

  release(isSpare: (slot: Slot) => boolean = () => true): void {
    for (const framebuffer of this.framebuffers.values()) framebuffer.dispose();
    this.framebuffers.clear();
    for (const slot of this.slots.filter(isSpare)) slot.texture.dispose();
    this.slots = this.slots.filter((slot) => !isSpare(slot));
  }

  private createFramebuffer(attachments: Attachments): Target {
    const { colors, depth } = attachments;
    const { gpu, resources } = this;
    const target = gpu.createTarget({
      colors: colors.map((name) => resources[name]),
      depth: depth && resources[depth],
    });
    this.framebuffers.set(attachments, target);
    return target;
  }
}
