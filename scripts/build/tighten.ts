// Takes about 2 kB more off the chunks that every page loads. The second minifier is too slow for the rest.
import { minify } from 'terser';
import type { Plugin } from 'vite';

const TIGHTENED = ['core', 'open', 'index'];
const FIRSTS = 'etnrisoalcudfpmhgvybxwkjqzETNRISOALCUDFPMHGVYBXWKJQZ_$';
const SECONDS = `${FIRSTS.slice(0, 26)}0123456789`;

/** Neighbours share their first letter, which gzip takes for part of a repeat. */
function nthName(n: number): string {
  if (n < FIRSTS.length) return FIRSTS[n];
  const longer = n - FIRSTS.length;
  return nthName(Math.floor(longer / SECONDS.length)) + SECONDS[longer % SECONDS.length];
}

/** Exports each value under the name that it has in the chunk. Returns the code, and the new name of each export. */
function withPlainExports(code: string): [string, Map<string, string>] {
  const [list, items] = /export\{([^}]*)\};?$/.exec(code)!;
  const pairs = items.split(',').map((item) => item.split(' as '));
  const names = new Map(pairs.map(([own, exported = own]) => [exported, own]));
  return [`${code.slice(0, -list.length)}export{${[...new Set(names.values())].sort()}};`, names];
}

function renameImports(code: string, fileName: string, names: Map<string, string>): string {
  const statement = new RegExp(`(import|export)\\{([^}]*)\\}(?=from"\\./${fileName}")`, 'g');
  const renamed = code.replace(statement, (_, keyword: string, items: string) => {
    const pairs = items.split(',').map((item) => item.split(' as '));
    return `${keyword}{${pairs.map(([imported, own = imported]) => `${names.get(imported)} as ${own}`)}}`;
  });
  if (new RegExp(`(import\\(.|\\* ?as [\\w$]+ from")\\./${fileName}`).test(code))
    throw new Error(`${fileName} is imported as a whole, so its exports have to keep their names.`);
  return renamed;
}

export function tighten(): Plugin {
  return {
    name: 'voxelith-tighten',
    async generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const options = {
        module: true,
        ecma: 2020,
        compress: { passes: 2 },
        mangle: { nth_identifier: { get: nthName } },
      } as const;
      for (const chunk of chunks)
        if (TIGHTENED.includes(chunk.name)) chunk.code = (await minify(chunk.code, options)).code!;
      const core = chunks.find(({ name }) => name === 'core')!;
      const [code, names] = withPlainExports(core.code);
      core.code = code;
      for (const chunk of chunks) chunk.code = renameImports(chunk.code, core.fileName, names);
    },
  };
}
