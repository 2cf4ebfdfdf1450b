export * from './engine.ts';
export * from './errors.ts';
export * from './pixels.ts';
export * from './rays.ts';
export * from './random.ts';
