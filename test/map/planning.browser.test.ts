import { afterEach, expect, test, vi } from 'vitest';
import { planVoxelWorld } from '../../src/world/planning/create.ts';

const CONFIG = {
  preset: 'continent',
  seed: 9,
  towns: 4,
  primitives: [{ center: [0, 2000, 0], size: [2, 2, 2], material: '#123456' }],
};

afterEach(() => vi.unstubAllGlobals());

test('a worker plans the same world as the calling thread, which takes over if workers are forbidden', async () => {
  let answers = 0;
  vi.stubGlobal(
    'Worker',
    class extends Worker {
      constructor(url, options) {
        super(url, options);
        this.addEventListener('message', ({ data }) => data.result && answers++);
      }
    },
  );
  const aside = await planVoxelWorld(CONFIG);
  expect(answers).toBe(1);
  expect(aside.getBlock(0, 2000, 0)).toBe('#123456');
  await expect(planVoxelWorld({ ...CONFIG, sea: { block: 'watr' } })).rejects.toThrow(/Did you mean "water"/);

  vi.stubGlobal(
    'Worker',
    class {
      constructor() {
        throw new DOMException('Refused by policy', 'SecurityError');
      }
    },
  );
  const inline = await planVoxelWorld(CONFIG);
  expect(inline.ground.table.every((word, i) => word === aside.ground.table[i])).toBe(true);
  expect(inline.map.roads).toEqual(aside.map.roads);
});
