import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { messageOf } from '../../src/app/ui/dom.ts';
import { REWORDED } from '../../src/app/ui/messages.ts';
import { checkLimit } from '../../src/formats/limits.ts';
import { READ_A_PART } from '../../src/formats/model/builder.ts';

const SOURCES = [
  'formats/model/builder',
  'formats/anvil/model',
  'formats/raster/png-heights',
  'world/world',
  'world/reconfigure',
  'world/source/loader',
];

test('each sentence that the page rewords is one that the library says', () => {
  const said = SOURCES.map((name) => readFileSync(`src/${name}.ts`, 'utf8')).join();
  expect(REWORDED.map(([advice]) => advice).filter((advice) => !said.includes(advice))).toEqual([]);
});

test('a visitor is told the cause, and of no option', async () => {
  const refusal = Promise.resolve().then(() => checkLimit(2, 1, 'blocks', READ_A_PART));
  expect(await refusal.catch(messageOf)).toBe(
    'It has more than 1 blocks, which is the limit. Save a smaller part of it from the program that made it.',
  );
});
