import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that holds the project's package.json. */
export const PROJECT_ROOT = resolve(fileURLToPath(new URL('..', import.meta.url)));
