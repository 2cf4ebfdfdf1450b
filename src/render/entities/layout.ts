// Numbers that the entities' and the marks' code shares with their shaders.

/** Of each instance: see wgsl/render/entities/instances.wgsl. */
export const INSTANCE_TEXELS = 9;
export const INSTANCE_CASTS = 1;
export const INSTANCE_HELD = 2;
/** A shadow map is mended in squares, of which it has this many along each side. */
export const SHADOW_SQUARES = 32;

/** Of each record of particles, and the most that one stands for: see wgsl/render/marks/particles.wgsl. */
export const PARTICLE_TEXELS = 7;
export const RECORD_PARTICLES = 64;
export const CRACK_TEXELS = 3;
