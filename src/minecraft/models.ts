// A pack's models, with what they inherit.
import { bake, type Baked, type Rotation } from '../blocks/models/bake.ts';
import { RECIPES } from '../blocks/minecraft/art/index.ts';
import { checkElements, textureOf, type BlockModel, type ModelElement } from '../blocks/models/model.ts';
import { checkText, isPlain } from '../common/check.ts';
import { fail, quote } from '../formats/errors.ts';
import { readObject } from './json.ts';
import { PARENTS } from './parents.ts';
import { pathOf, withNamespace, type Stack } from './stack.ts';
import type { Textures } from './textures.ts';

const MAX_PARENTS = 64;

interface Inherited extends Partial<BlockModel> {
  /** Of its own file. A stand-in has none. */
  label?: string;
}

/** Newer versions can give an object, with the name as its `sprite`. */
function texturesOf(given: unknown): Record<string, string> {
  const entries = Object.entries(isPlain(given) ? given : {});
  return Object.fromEntries(
    entries.map(([key, value]) => [key, checkText(`textures.${key}`, isPlain(value) ? value.sprite : value)]),
  );
}

export class Models {
  private readonly known = new Map<string, Inherited | undefined>();
  private readonly baked = new Map<string, Baked>();
  /** The models whose parents are being read. */
  private readonly children: string[] = [];

  constructor(
    private readonly stack: Stack,
    private readonly textures: Textures,
  ) {}

  /** Undefined if it is missing, or cannot be used. */
  get(given: string): Inherited | undefined {
    const name = withNamespace(given);
    if (this.known.has(name)) return this.known.get(name);
    this.children.push(name);
    const read = this.stack.first(pathOf(name, 'models', '.json'), (file) => ({
      ...this.inherit(readObject(file)),
      label: file.label,
    }));
    this.children.pop();
    this.known.set(name, read ?? (PARENTS.has(name) ? { elements: PARENTS.get(name) } : undefined));
    return this.known.get(name);
  }

  /** Warns of the textures that it shows and that no pack has. */
  check(name: string): void {
    const { elements = [], textures, label } = this.get(name) ?? {};
    const shown = new Set<string | undefined>();
    for (const { faces = {} } of elements) for (const face of Object.values(faces)) shown.add(face.texture);
    for (const reference of shown) {
      const texture = nameOf(textures, reference);
      if (
        label &&
        texture[0] !== '#' &&
        !this.textures.has(texture) &&
        !RECIPES.has(texture.replace(/^.*[:/]/, ''))
      )
        this.stack.warn(`${label} shows the texture ${quote(texture)}, which is in none of the packs.`);
    }
  }

  /** Takes one that `get` has. */
  bake(name: string, rotation: Rotation): Baked {
    const key = [name, rotation.x, rotation.y, rotation.z, rotation.uvlock].join();
    if (!this.baked.has(key)) {
      const { elements = [], textures, ambientocclusion } = this.get(name)!;
      const { faces, boxes } = bake({ elements, ambientocclusion }, rotation);
      const named = faces.map((face) => ({
        ...face,
        given: { ...face.given, texture: nameOf(textures, face.given.texture) },
      }));
      this.baked.set(key, { faces: named, boxes });
    }
    return this.baked.get(key)!;
  }

  private inherit(json: Record<string, unknown>): Inherited {
    if (json.loader !== undefined && !json.elements) fail("It is drawn by a mod's own code.");
    const parent =
      json.parent === undefined ? {} : this.parentOf(withNamespace(checkText('parent', json.parent)));
    const own = json.elements === undefined ? undefined : checkElements('elements', json.elements);
    return {
      // An element with no faces has none in the game.
      elements: own?.map((element): ModelElement => ({ faces: {}, ...element })) ?? parent.elements,
      textures: { ...parent.textures, ...texturesOf(json.textures) },
      ambientocclusion:
        json.ambientocclusion === undefined
          ? parent.ambientocclusion
          : String(json.ambientocclusion) !== 'false',
    };
  }

  private parentOf(name: string): Inherited {
    if (name.startsWith('minecraft:builtin/')) return {};
    if (this.children.includes(name)) fail(`Its parents go in a circle, through ${quote(name)}.`);
    if (this.children.length > MAX_PARENTS)
      fail(`It has more than ${MAX_PARENTS} parents, which is the limit.`);
    const isThere = this.stack.files.has(pathOf(name, 'models', '.json'));
    return (
      this.get(name) ??
      fail(`Its parent ${quote(name)} ${isThere ? 'cannot be used' : 'is in none of the packs'}.`)
    );
  }
}

/** A face names a key of its model's textures, with or without the `#`. */
function nameOf(textures: BlockModel['textures'], reference = ''): string {
  const name = textureOf({ textures }, `#${reference.replace(/^#/, '')}`);
  return name[0] === '#' ? name : withNamespace(name);
}
