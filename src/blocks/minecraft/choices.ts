// Models that are picked at random, by weight.
import { PICKS } from '../../constants.ts';
import { asCube, assemble, cubeTurn, type Appearance, type Painted } from '../models/assemble.ts';
import type { Part } from '../shapes/geometry.ts';
import type { Material } from '../art/material.ts';
import { SHAPES } from '../shapes/shapes.ts';
import type { Painter } from './painter.ts';

export interface PaintedChoice {
  faces: Painted[];
  weight: number;
}

/** Shares out so many lots by weight, with at least one each. Gives where the lots of each choice end. */
function lotEnds(choices: readonly PaintedChoice[], lots: number): number[] {
  const total = choices.reduce((sum, { weight }) => sum + weight, 0);
  let weights = 0;
  return choices.map(
    ({ weight }, i) => i + 1 + Math.round(((lots - choices.length) * (weights += weight)) / total),
  );
}

/** A cube with overlays becomes a plain cube, which merges and shows from afar. Anything else stays as it is. */
export function foldOverlays(faces: Painted[], painter: Painter): Painted[] {
  const folded = faces.filter(({ face }) => !face.geometry.rank);
  if (folded.length === faces.length || !asCube(folded)) return faces;
  for (const { face, material } of faces.filter((painted) => !folded.includes(painted))) {
    const at = folded.findIndex(
      (under) => String(under.face.geometry.corners) === String(face.geometry.corners),
    );
    const both =
      cubeTurn(face.geometry) === cubeTurn(folded[at].face.geometry) &&
      painter.overlay(folded[at].material, material);
    if (!both) return faces;
    folded[at] = { ...folded[at], material: both };
  }
  return folded;
}

/** The shader picks among cubes, so that they still merge. */
function pickedCube(choices: readonly PaintedChoice[]): Appearance | null {
  const cubes = choices.map(({ faces }) => asCube(faces));
  const [first] = cubes;
  const isAlike = (material: Material, facing: number): boolean =>
    material.layer === first![0].layer &&
    material.tint === first![facing].tint &&
    material.color === first![facing].color;
  if (!cubes.every((cube) => cube?.every(isAlike))) return null;
  const ends = lotEnds(choices, PICKS);
  const materials = first!.map((material, facing) => {
    const picks = Array.from(
      { length: PICKS },
      (_, lot) => cubes[ends.findIndex((end) => lot < end)]![facing],
    );
    return picks.every(({ tile, turn }) => tile === material.tile && turn === material.turn)
      ? material
      : { ...material, picks };
  });
  return { shape: SHAPES.cube, materials };
}

/** Each part is one of its choices. The mesher picks among those that are not cubes. */
export function assembleChoices(given: readonly PaintedChoice[][], boxes: readonly Part[]): Appearance {
  const parts = given.map((choices) => choices.slice(0, PICKS));
  const cube = parts.length === 1 && parts[0].length > 1 && pickedCube(parts[0]);
  if (cube) return cube;
  const faces = parts.flatMap((choices) => {
    const ends = lotEnds(choices, 256);
    if (choices.length === 1) return choices[0].faces;
    return choices.flatMap(({ faces: own }, i) =>
      own.map((face) => ({ ...face, chance: [ends[i - 1] ?? 0, ends[i] - 1] as const })),
    );
  });
  return assemble(faces, boxes);
}
