import { messageOf, VoxelithError } from '../common/check.ts';

const STRING = /"(?:[^"\\\n]|\\.)*"/.source;
const COMMENT = new RegExp(`(${STRING})|//.*|/\\*[^]*?(?:\\*/|$)`, 'g');
const LAST_COMMA = new RegExp(`(${STRING})|,(?=\\s*[\\]}])`, 'g');
const ODD_SPACE = new RegExp(`(${STRING})|[^\\S \\t\\n]`, 'g');
/** The start of a value or key that JSON does not have, such as a bare word or a typographic quote. */
const STRAY = new RegExp(`(${STRING}|true|false|null|[-+.\\deE]*\\d)|[^\\s{}[\\]:,]`, 'g');

/** Blanks every match but the strings, and keeps each character's line and column. */
function blank(text: string, pattern: RegExp): string {
  return text.replace(pattern, (match, string?: string) => string ?? match.replace(/[^\n]/g, ' '));
}

/** JSON as people type it: with a byte-order mark, any line ends, comments, and commas before a closing bracket. */
export function parseConfigText(name: string, text: string): unknown {
  const json = [COMMENT, ODD_SPACE, LAST_COMMA].reduce(blank, text.replace(/\r\n?/g, '\n'));
  try {
    return JSON.parse(json);
  } catch (error) {
    const stray = [...json.matchAll(STRAY)].find((match) => match[1] === undefined);
    const lines = json.slice(0, stray?.index).split('\n');
    const cause = stray
      ? `line ${lines.length} has ${JSON.stringify(json.slice(stray.index).split('\n')[0].slice(0, 24))}. Keys and text need straight double quotes`
      : messageOf(error);
    throw new VoxelithError(`${name} is text, but not JSON: ${cause}.`);
  }
}
