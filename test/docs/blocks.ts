import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../scripts/root.ts';

/** Every fenced block of the README and the docs, the README's first. */
export function codeBlocks() {
  const pages = readdirSync(join(PROJECT_ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).filter(
    (name) => name.endsWith('.md'),
  );
  return ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) => {
    const text = readFileSync(join(PROJECT_ROOT, page), 'utf8');
    return [...text.matchAll(/^ *```(\w*)\r?\n([^]*?)^ *```/gm)].map(({ 1: language, 2: code, index }) => ({
      place: `${page}:${text.slice(0, index).split('\n').length}`,
      language,
      code,
    }));
  });
}

export const readmeExample = () => codeBlocks().find(({ language }) => language === 'ts')!.code;
