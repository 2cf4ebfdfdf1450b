import type { Properties, State } from './shapes/shapes.ts';
import type { BlockSpec } from './states.ts';

/** Blocks that have too many states to be listed, and are made as they are asked for. Their names have a namespace. */
export interface BlockSet {
  /** Without their properties. */
  readonly names: readonly string[];
  /** Empty for a block that it does not know. */
  propertiesOf(bare: string): Properties;
  /**
   * The one spelling of a state. If `isStrict`, it throws on what looks like a slip of the pen. What comes from a file
   * may be of another version, and is kept as it is.
   */
  canonicalName(bare: string, given: State, isStrict: boolean): string;
  /** Takes a canonical name. */
  describe(name: string): BlockSpec;
}
