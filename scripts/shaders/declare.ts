// Writes src/shaders.d.ts.
import { writeFileSync } from 'node:fs';
import { DECLARATIONS_PATH, shaderDeclarations } from './declarations.ts';

writeFileSync(DECLARATIONS_PATH, await shaderDeclarations());
