import { expect, test } from 'vitest';
import { PRESETS } from '../../src/terrain/classic/config/presets.ts';
import { fingerprint } from './fingerprint.ts';

// Saves hold only their edits. Once released, a change to these needs a new generator version beside the old one.
test('every preset makes the blocks that it always has', async () => {
  const found: Record<string, string> = {};
  for (const preset of Object.keys(PRESETS)) found[preset] = await fingerprint(preset);
  expect(found).toMatchInlineSnapshot(`
    {
      "caverns": "34033f57",
      "continent": "241ddbdb",
      "empty": "63eaabee",
      "flat": "d495808e",
      "hills": "8fd512ee",
      "lakes": "20bd9ba0",
      "landscape": "3184869e",
    }
  `);
});
