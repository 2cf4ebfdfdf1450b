/** Undoes the `%` escapes of a path. Some programs write none, so a `%` that begins no escape stays. */
export function unescapePath(path: string): string {
  return new URLSearchParams(`path=${path.replace(/[+&]/g, encodeURIComponent)}`).get('path')!;
}
