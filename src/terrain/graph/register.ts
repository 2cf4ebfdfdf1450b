// A worker that imports this can run graphs too.
import { useGraphs } from '../load.ts';
import { GraphProgram } from './program.ts';

useGraphs(GraphProgram);
