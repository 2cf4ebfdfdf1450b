// Runs before each browser test file. The files share a page and its modules, so a hook at the top of any other
// module would serve only the first file that imports it.
import { afterAll, afterEach, expect, vi } from 'vitest';
import { takeErrors } from './errors.ts';

afterEach(() => expect(takeErrors(), 'GPU and console errors').toEqual([]));

afterAll(() => {
  vi.restoreAllMocks();
  document.body.replaceChildren();
});
