// Records of 32-bit words, of which the terrain table is made.

/** Numbers a record's fields in the order that they are declared. */
export class RecordLayout {
  /** The words declared so far, which is also where whatever follows the record starts. */
  size = 0;

  /** Declares the next field, and returns its offset. */
  field(words = 1): number {
    this.size += words;
    return this.size - words;
  }
}

/** The value of each field, by its offset. */
export type Fields = Record<number, number | readonly number[]>;

export function packRecord(fields: Fields): number[] {
  const words: number[] = [];
  for (const key in fields) {
    const value = fields[key];
    let offset = Number(key);
    if (typeof value === 'number') words[offset] = value;
    else for (const word of value) words[offset++] = word;
  }
  return words;
}
