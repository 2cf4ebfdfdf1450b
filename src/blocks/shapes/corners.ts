// The corners that stairs make with each other. Facings count clockwise from north.

export const CORNERS = ['straight', 'inner_left', 'inner_right', 'outer_left', 'outer_right'];

/**
 * Stairs make a corner with others that run across them, unless they are part of a straight row. `facingAt` gives the facing
 * of the stairs of the same half that lie that way, or -1.
 */
export function cornerOf(own: number, facingAt: (compass: number) => number): string {
  const crosses = (other: number): boolean => other >= 0 && ((other ^ own) & 1) === 1;
  const side = (other: number): string => (other === ((own + 3) & 3) ? 'left' : 'right');
  const [behind, before] = [facingAt(own), facingAt(own ^ 2)];
  if (crosses(behind) && facingAt(behind ^ 2) !== own) return `outer_${side(behind)}`;
  return crosses(before) && facingAt(before) !== own ? `inner_${side(before)}` : 'straight';
}
