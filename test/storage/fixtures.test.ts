// Files that a release has written. If one of these fails, mend the code: visitors have such files too.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import type { Vec3 } from '../../src/common/check.ts';
import expected from './fixtures/expected.json' with { type: 'json' };
import { gameOf, hashBlocks } from './support.ts';

it.each(Object.entries(expected))(
  '%s opens with the blocks that it had',
  async (name, { position, boxes }) => {
    const { worlds, state } = await gameOf(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
    expect(state.position).toEqual(position);
    const hashes = boxes.map(({ min, max }) =>
      hashBlocks(worlds.home, min as never as Vec3, max as never as Vec3),
    );
    expect(hashes).toEqual(boxes.map(({ hash }) => hash));
  },
);
