import type { BlockRegistry } from '../../blocks/registry.ts';
import { checkRecord, checkText, isRecord, refuse } from '../../common/check.ts';
import type { Mesh, RiggedCharacter } from '../../meshing/triangles.ts';
import { blockOf, blockShape } from './block-shape.ts';
import { characterShape, meshShape, type Pictures } from './mesh-shape.ts';
import type { Shape } from './shape.ts';
import { voxelShape } from './voxel-shape.ts';

const NAME = 'entity.model';

/** Reads each model once. */
export class Shapes {
  /** By the model. Those of blocks are by the block too, so that all `{ block }` of one name share theirs. */
  private readonly known = new WeakMap<object, Shape>();
  private readonly pictures: Pictures = new WeakMap();

  /** If it has been read. */
  peek(model: object): Shape | undefined {
    return this.known.get(model);
  }

  /** Checks the model. */
  of(model: unknown, registry: BlockRegistry): Shape {
    if (!isRecord(model) || !['palette', 'positions', 'meshes', 'block'].some((key) => key in model))
      return refuse(
        NAME,
        'a voxel model, or a mesh with positions, or { block }, or what readGltf gives',
        model,
      );
    return this.remember(model, () => this.read(model, registry));
  }

  /** The next `of` reads it again, with its textures. */
  forget(model: object): void {
    for (const { texture } of (model as { meshes?: Mesh[] }).meshes ?? [model as Mesh])
      this.pictures.delete(texture!);
    this.known.delete(model);
  }

  private read(model: Record<string, unknown>, registry: BlockRegistry): Shape {
    if ('palette' in model) return voxelShape(NAME, model, registry);
    if ('positions' in model) return meshShape(NAME, model, this.pictures);
    if ('meshes' in model) return characterShape(NAME, model as unknown as RiggedCharacter, this.pictures);
    const name = checkText(`${NAME}.block`, checkRecord(NAME, model, ['block']).block);
    const block = blockOf(registry, name, `block in ${NAME}`);
    return this.remember(block, () => blockShape(block));
  }

  private remember(key: object, read: () => Shape): Shape {
    if (!this.known.has(key) || this.known.get(key)!.isFreed) this.known.set(key, read());
    return this.known.get(key)!;
  }
}
