// Minecraft's blocks: each state from the user's packs where they have it, and else in our own shapes and art.
import { LAYER_OPAQUE, LAYER_TRANSPARENT } from '../../constants.ts';
import type { Appearance } from '../models/assemble.ts';
import { bake } from '../models/bake.ts';
import type { BlockSet } from '../block-set.ts';
import { LAYER_NAMES, type BlockDefinition } from '../definition.ts';
import { flooded, LEVEL_SHAPES } from '../shapes/fluids.ts';
import type { Part } from '../shapes/geometry.ts';
import { facingOf } from '../models/model.ts';
import { bareName, stateOfName } from '../names.ts';
import { COMPASS, completeState, SHAPES, type Properties, type State } from '../shapes/shapes.ts';
import type { BlockSpec } from '../states.ts';
import { behaviourOf } from './behaviour.ts';
import { CATALOGUE, isAlwaysWet } from './catalogue.ts';
import { assembleChoices, foldOverlays, type PaintedChoice } from './choices.ts';
import { formOf } from './forms/index.ts';
import type { Form, Piece } from './forms/kit.ts';
import { guessBlock } from './guess.ts';
import { canonicalName, GAME, joinsByItself, knownName } from './naming.ts';
import { Painter, type Coat } from './painter.ts';
import { NO_PACKS, type Choice, type Resources } from './resources.ts';
import { biomeTints, tintOf, type BiomeTints } from './tints.ts';

/** With our own art these show no grid, and their sides take the colour of their tops from afar. */
const GROUND =
  /^(stone|dirt|(red_)?sand|gravel|clay|snow_block|granite|andesite|diorite|netherrack|end_stone|lava)$/;
const TURF = /^(grass_block|podzol|mycelium)$/;

/** A state before it is put together. */
interface Draft {
  parts: PaintedChoice[][];
  /** What a ray meets, and what stops a body. */
  boxes: Part[];
  solids: Part[];
  isPlant: boolean;
  /** A pack has had a say in it. */
  isPacked: boolean;
}

const choicesOf = (pieces: readonly Piece[]): Choice[][] =>
  pieces.map((piece) => [{ baked: bake(piece, piece), weight: 1, color: piece.color }]);

function solidsOf({ pieces, solids = pieces }: Form): Part[] {
  return solids.flatMap((piece) => {
    const elements = piece.elements.filter(({ from, to }) => from.every((at, axis) => at !== to[axis]));
    // Baking keeps a box within its block, and a fence's reaches above it.
    return bake({ elements }, piece).boxes.map(({ min, max }, i): Part => {
      const isTall = !piece.x && elements[i].to[1] === 24;
      return { min, max: isTall ? [max[0], 24, max[2]] : max };
    });
  });
}

export class MinecraftBlocks implements BlockSet {
  readonly names: readonly string[];
  private readonly painter: Painter;
  private readonly tints: BiomeTints;

  constructor(private readonly resources: Resources) {
    const game = Array.from(CATALOGUE.keys(), (name) => GAME + name).filter((name) => !/[:_]air$/.test(name));
    this.names = [...game, ...resources.names.filter((name) => !name.startsWith(GAME))];
    this.painter = new Painter(resources);
    this.tints = biomeTints((name) => resources.tile(`${GAME}colormap/${name}`));
  }

  propertiesOf(bare: string): Properties {
    return CATALOGUE.get(knownName(bare)!) ?? {};
  }

  canonicalName(bare: string, given: State, isStrict: boolean): string {
    return canonicalName(bare, given, isStrict, (name) => this.resources.names.includes(name));
  }

  describe(name: string): BlockSpec {
    const [bare, state] = [bareName(name), stateOfName(name)];
    const like = knownName(bare) ?? guessBlock(bare, state);
    const joins = joinsByItself(like, state);
    const draft = joins ? this.joining(bare, like, state) : this.draft(bare, like, state);
    const behaviour = behaviourOf(like, completeState(CATALOGUE.get(like)!, state));
    let { shape, materials } = assembleChoices(draft.parts, draft.boxes);
    const isCube = shape === SHAPES.cube;
    const layers = (isCube ? materials : shape.faces).map(({ layer = LAYER_OPAQUE }) => layer);
    const layer = !isCube && shape.covers !== 0 ? LAYER_OPAQUE : Math.max(LAYER_OPAQUE, ...layers);
    const connects = /_(fence|fence_gate|wall|pane|bars)$/.test(like) || undefined;
    if (!isCube) shape = { ...shape, solids: draft.solids, isPlant: draft.isPlant, connects };
    // From 8 on, it is falling.
    if (behaviour.fluid && isCube) shape = LEVEL_SHAPES[Number(state.level)] ?? shape;
    if (state.waterlogged === 'true' || isAlwaysWet(like))
      ({ shape, materials } = this.inWater({ shape, materials }, layer));
    const definition: BlockDefinition = {
      name: bare,
      layer: LAYER_NAMES[layer],
      ...behaviour,
      ...(isCube && draft.solids.length === 0 && { solid: false }),
      natural: isCube && (TURF.test(like) || (GROUND.test(like) && !draft.isPacked)),
    };
    return { name, definition, state, shape, materials };
  }

  /** Water shows only where the block leaves room for it. */
  private inWater(dry: Appearance, layer: number): Appearance {
    const water = this.painter.material('water_still', { tint: this.tints.water });
    const isFull = layer === LAYER_OPAQUE && dry.shape.covers === 63;
    return isFull ? dry : flooded(dry, { ...water, layer: LAYER_TRANSPARENT, isFluid: true });
  }

  private draft(bare: string, like: string, given: State): Draft {
    const { resources, painter } = this;
    const isKnown = knownName(bare) !== undefined;
    const state = completeState(CATALOGUE.get(like)!, given);
    const form = formOf(like, state);
    const modelled =
      resources.partsOf(bare, isKnown ? state : { ...resources.defaultsOf(bare), ...given }) ?? [];
    // A pack's model of a chest takes the place of the sheet's. A bell's is only its frame.
    const isCoded = isKnown && (like === 'bell') === modelled.length > 0;
    const packed = [...modelled, ...choicesOf((isCoded && resources.piecesOf(like, state)) || [])];
    const parts = packed.length > 0 ? packed : choicesOf(form.pieces);
    const light = Math.max(...[behaviourOf(like, state).emission ?? 0].flat());
    // A mod tints in its code. Most of what it tints is green.
    const isGreen = !isKnown && packed.length > 0 && /leaves|grass|fern|vine/.test(like);
    const tinted = { ...(isGreen && { tint: this.tints.foliage }), ...tintOf(like, state, this.tints) };
    const paint = ({ baked, weight, color }: Choice): PaintedChoice => {
      const coat: Coat = { tinted: color ? { color } : tinted, light, glowsAllOver: !isKnown };
      return {
        faces: foldOverlays(
          baked.faces.map((face) => painter.paint(face, coat)),
          painter,
        ),
        weight,
      };
    };
    const boxes = parts.flatMap(([{ baked }]) => baked.boxes);
    const solids = solidsOf(form);
    return {
      parts: parts.map((choices) => choices.map(paint)),
      boxes,
      // Of a mod's block we know no more than its model.
      solids: !isKnown && packed.length > 0 && solids.length > 0 && !/fence|wall/.test(like) ? boxes : solids,
      isPlant: form.isPlant === true && (isKnown || packed.length === 0),
      isPacked:
        packed.length > 0 ||
        parts.some(([{ baked }]) => baked.faces.some(({ given }) => painter.isPacked(given.texture!))),
    };
  }

  /** The lone post, and what each side adds to it, which is there only if it has a neighbour. */
  private joining(bare: string, like: string, given: State): Draft {
    const [off, on] = like.endsWith('_wall') ? ['none', 'low'] : ['false', 'true'];
    const alone = { ...given, ...Object.fromEntries(COMPASS.map((side) => [side, off])) };
    const draft = this.draft(bare, like, alone);
    const known = new Set([
      ...draft.parts.flatMap(([{ faces }]) => faces.map(({ face }) => String(face.geometry.corners))),
      ...[...draft.boxes, ...draft.solids].map((part) => JSON.stringify(part)),
    ]);
    for (const side of COMPASS) {
      const needs = facingOf(side);
      const { parts, boxes, solids } = this.draft(bare, like, { ...alone, [side]: on });
      const faces = parts
        .flatMap(([choice]) => choice.faces)
        .filter(({ face }) => !known.has(String(face.geometry.corners)));
      const added = (all: Part[]): Part[] =>
        all.filter((part) => !known.has(JSON.stringify(part))).map((part) => ({ ...part, needs }));
      draft.parts.push([{ faces: faces.map((face) => ({ ...face, needs })), weight: 1 }]);
      draft.boxes.push(...added(boxes));
      draft.solids = [...draft.solids, ...added(solids)];
    }
    return draft;
  }
}

let plain: MinecraftBlocks | undefined;

/** With no packs. All worlds share it. */
export function plainMinecraftBlocks(): MinecraftBlocks {
  return (plain ??= new MinecraftBlocks(NO_PACKS));
}
