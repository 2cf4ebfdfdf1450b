import type { Material } from '@gltf-transform/core';
import type { RiggedCharacter } from '../../meshing/triangles.ts';
import { readBytes, type Data } from '../container/data.ts';
import { unescapePath } from '../container/paths.ts';
import { fail } from '../errors.ts';
import type { Task } from '../jobs/task.ts';
import { checkLimit, MAX_TRIANGLES } from '../limits.ts';
import { clipsOf } from './animations.ts';
import { findBounds } from './bounds.ts';
import { openDocument, readDocument, type Opened } from './document.ts';
import { Painter } from './materials.ts';
import { countTriangles, MeshBuilder } from './primitives.ts';
import { Rig } from './rig.ts';

async function readCharacter(opened: Opened, task: Task): Promise<RiggedCharacter> {
  const root = (await readDocument(opened)).getRoot();
  const warnings = new Set(opened.warnings);
  const clips = clipsOf(root.listAnimations());
  const rig = new Rig(clips);
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  if (scene) scene.traverse((node) => rig.add(node));
  else root.listNodes().forEach((node) => rig.add(node));
  const primitives = [...rig.nodes.keys()].flatMap((node) =>
    (node.getMesh()?.listPrimitives() ?? [])
      .filter((primitive) => primitive.getAttribute('POSITION'))
      .map((primitive) => ({ node, primitive })),
  );
  const triangles = primitives.reduce((sum, { primitive }) => sum + countTriangles(primitive), 0);
  if (triangles === 0) fail('It has no triangles.');
  checkLimit(triangles, MAX_TRIANGLES, 'triangles');

  const painter = new Painter();
  const builders = new Map<Material | null, MeshBuilder>();
  for (const [i, { node, primitive }] of primitives.entries()) {
    if (primitive.listTargets().length > 0) warnings.add('Morph targets are not shown.');
    if (countTriangles(primitive) === 0) {
      warnings.add('Points and lines are not shown.');
      continue;
    }
    const material = primitive.getMaterial();
    if (!builders.has(material))
      builders.set(
        material,
        new MeshBuilder(
          painter.paintOf(material, opened.json.materials?.[root.listMaterials().indexOf(material!)]),
        ),
      );
    builders.get(material)!.add(primitive, node, rig);
    await task.pace(i / primitives.length / 2);
  }
  const meshes = Array.from(builders.values(), (builder) => builder.finish());
  const skins = Array.from(builders.values(), ({ skin }) => Uint16Array.from(skin));
  const skeleton = { ...(await rig.finish(task)), skins, low: [], high: [] };
  const { min, max, low, high } = findBounds(meshes, skeleton);
  return {
    meshes,
    animations: clips.map(({ name, seconds }) => ({ name, seconds })),
    joints: Array.from(rig.nodes.keys(), (node, i) => node.getName() || `node ${i + 1}`),
    bounds: { min, max },
    warnings: [...warnings],
    skeleton: { ...skeleton, low, high },
  };
}

/** `open` gives the paths of the files that `read` then needs, in their order. */
export function createReader(): {
  open(input: { data: Data }): Promise<string[]>;
  read(input: { files: Data[] }, task: Task): Promise<RiggedCharacter>;
} {
  let opened: Opened;
  return {
    open: async ({ data }) => (opened = openDocument(await readBytes(data))).uris.map(unescapePath),
    async read({ files }, task) {
      for (const [i, uri] of opened.uris.entries())
        opened.resources[uri] = (await readBytes(files[i])) as Uint8Array<ArrayBuffer>;
      return readCharacter(opened, task);
    },
  };
}
