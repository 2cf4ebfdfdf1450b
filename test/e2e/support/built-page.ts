import type { TestProject } from 'vitest/node';
import { serveBuild } from '../../../scripts/browser/index.ts';

declare module 'vitest' {
  interface ProvidedContext {
    pageUrl: string;
  }
}

/** Builds and serves the page once for all files. From source, each visit would fetch hundreds of modules. */
export async function setup(project: TestProject) {
  const server = await serveBuild({ page: 'index.html' });
  project.provide('pageUrl', server.url);
  return () => server.close();
}
