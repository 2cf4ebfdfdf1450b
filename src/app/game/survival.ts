// The page's own rules for play without the creative tools.
import type { Engine } from '../../index.ts';

/** Seconds to break a block. The first that matches its name decides. */
const HARDNESS: [RegExp, number][] = [
  [/bedrock/, Infinity],
  [/obsidian/, 4],
  [/leaves|glass|wool|carpet|snow/, 0.3],
  [/dirt|grass|sand(?!stone)|gravel|clay/, 0.5],
  [/log|planks|wood|ladder/, 1],
  [/./, 1.5],
];

export function setSurvival(engine: Engine, isOn: boolean): void {
  const secondsFor = (block: string): number => {
    const { solid, fluid } = engine.world.blockInfo(block);
    if (fluid) return Infinity;
    return solid ? HARDNESS.find(([pattern]) => pattern.test(block))![1] : 0;
  };
  engine.player.creative = !isOn;
  engine.player.breakSeconds = isOn ? secondsFor : 0;
}

/** A block that the player breaks falls to pieces. */
export function showDebris(engine: Engine): void {
  engine.on('edit', ({ action, previous: block, position: [x, y, z] }) => {
    if (action !== 'break' || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    engine.addParticles({ kind: 'debris', block, position: [x + 0.5, y + 0.5, z + 0.5] });
  });
}
