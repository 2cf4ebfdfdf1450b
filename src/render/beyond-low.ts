// All that frames at `low` do without, in one download, since its shaders have much in common.
export { FULL_PROGRAMS } from './full-programs.ts';
export * as passes from './passes/optional/index.ts';
