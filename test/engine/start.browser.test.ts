// A world with a map is planned while the back end opens on a stand-in.
import { describe, expect, it } from 'vitest';
import { BACKENDS, makeCanvas, makeEngine } from '../support/index.ts';
import { startCensus } from './census.ts';

describe.each([...BACKENDS, 'auto'] as const)('on the back end %s', (backend) => {
  it('a map that cannot be planned gives its own error, and leaves nothing behind', async () => {
    const canvas = makeCanvas();
    const leftovers = startCensus();
    const world = { preset: 'continent', soil: [{ block: 'stoen', thickness: 1 }] } as const;
    await expect(makeEngine({ canvas, backend, world })).rejects.toThrow(
      /^Unknown .*"stoen".*Did you mean "stone"/,
    );
    expect(leftovers()).toEqual([]);
  });
});
