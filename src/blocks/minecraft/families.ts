// The families that Minecraft's block names are built from.

export const words = (text: string): string[] => text.trim().split(/\s+/);

/** Every way to fill in the `{a,b}` groups of some names, as a shell would. */
export function expand(text: string): string[] {
  return words(text).flatMap((name) => {
    const [group, list] = /\{([^{}]*)\}/.exec(name) ?? [];
    return group ? list.split(',').flatMap((choice) => expand(name.replace(group, choice))) : name;
  });
}

/** In the order of their numeric data. */
export const DYES: readonly string[] = words(`
  white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black`);
export const TREES: readonly string[] = words(
  'oak spruce birch jungle acacia cherry dark_oak pale_oak mangrove',
);
export const FUNGI: readonly string[] = ['crimson', 'warped'];
export const WOODS: readonly string[] = [...TREES, 'bamboo', ...FUNGI];
export const CORALS: readonly string[] = words('tube brain bubble fire horn');
/** What goes before "copper" as it ages. */
export const PATINAS: readonly string[] = ['', 'exposed_', 'weathered_', 'oxidized_'];

export const anyOf = (names: readonly string[]): string => `{${names.join()}}`;

export const FLOWERS: readonly string[] = expand(`
  dandelion golden_dandelion torchflower poppy blue_orchid allium azure_bluet {red,orange,white,pink}_tulip oxeye_daisy
  cornflower wither_rose lily_of_the_valley {open,closed}_eyeblossom`);
