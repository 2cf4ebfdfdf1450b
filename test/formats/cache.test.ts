import { expect, test } from 'vitest';
import { Cache } from '../../src/formats/anvil/cache.ts';

test('a cache shares loads, drops what was used longest ago and forgets failures', async () => {
  const cache = new Cache<string, string>(20, () => 10);
  let loads = '';
  const get = (key: string) =>
    cache.get(key, () => ((loads += key), key === '!' ? Promise.reject(key) : Promise.resolve(key)));
  expect(await Promise.all([get('a'), get('a')])).toEqual(['a', 'a']);
  for (const key of 'bacab!!') await get(key).catch(() => {});
  expect(loads).toBe('abcb!!');
});
