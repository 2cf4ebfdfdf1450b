// JSON as people type it. Import this on demand: the parser is too large for the core.
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { VoxelithError } from './check.ts';

const MAX_QUOTED = 24;
const QUOTES = 'Keys and text need straight double quotes';
const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: QUOTES,
  PropertyNameExpected: QUOTES,
  ValueExpected: 'A value is missing',
  ColonExpected: 'A colon is missing',
  CommaExpected: 'A comma is missing',
  CloseBraceExpected: 'A } is missing',
  CloseBracketExpected: 'A ] is missing',
  EndOfFileExpected: 'Nothing may follow the last bracket',
  UnexpectedEndOfString: 'A closing quote is missing',
};

/** The parser takes a byte-order mark or a no-break space for a stray symbol. Inside text it leaves them be. */
function blankOddSpaces(text: string, errors: ParseError[]): string {
  let [blanked, at] = ['', 0];
  for (const { error, offset, length } of errors) {
    if (printParseErrorCode(error) !== 'InvalidSymbol') continue;
    blanked += text.slice(at, offset) + text.slice(offset, offset + length).replace(/\s/g, ' ');
    at = offset + length;
  }
  return blanked + text.slice(at);
}

function explain(text: string, { error, offset }: ParseError): string {
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  const [found] = text.slice(offset, offset + MAX_QUOTED).split(/[\r\n]/);
  const place = found ? `line ${line} has ${JSON.stringify(found)}` : `it ends at line ${line}`;
  const cause = CAUSES[printParseErrorCode(error)];
  return cause ? `${place}. ${cause}` : place;
}

/** Allows comments, and a comma before a closing bracket. `subject` begins the error, as in "It is". */
export function parseTypedJson(text: string, subject: string): unknown {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch (cause) {
    throw new VoxelithError(`${subject} nested too deeply to be read.`, { cause });
  }
  // A comment that runs to the end of the text hides nothing, if all before it is whole.
  if (errors.every(({ error }) => printParseErrorCode(error) === 'UnexpectedEndOfComment')) return value;
  const blanked = blankOddSpaces(text, errors);
  if (blanked !== text) return parseTypedJson(blanked, subject);
  throw new VoxelithError(`${subject} not JSON: ${explain(text, errors[0])}.`);
}
