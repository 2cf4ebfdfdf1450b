const NAMES: Record<string, string> = {
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  WheelUp: 'Wheel',
  WheelDown: 'Wheel',
  Escape: 'Esc',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  BracketLeft: '[',
  BracketRight: ']',
};

const PAD_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← → Home'.split(' ');

/** Keys whose letter depends on the layout. The digit row is known by its digits everywhere. */
const LETTERED = /^(Key[A-Z]|Bracket|Semicolon|Quote|Comma|Period|Slash|Backslash|Backquote|Minus|Equal)/;

/** What is printed on a key or button. `letters` holds what is known of the layout, by physical key. */
export function keyName(code: string, letters: ReadonlyMap<string, string>): string {
  const letter = LETTERED.test(code) ? letters.get(code) : undefined;
  // Not every letter has a capital of its own: that of ß is SS.
  if (letter) return letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter;
  if (code.startsWith('Gamepad')) return PAD_NAMES[Number(code.slice('Gamepad'.length))] ?? code;
  return NAMES[code] ?? code.replace(/^(Key|Digit)|(?<=.)(Left|Right)$/, '').replace('Control', 'Ctrl');
}

interface KeyboardApi {
  getLayoutMap(): Promise<ReadonlyMap<string, string>>;
}

const letters = new Map<string, string>();

/**
 * Keeps `onChange` told of the layout. Chromium gives all of it at once. Other browsers give nothing away, so
 * there each key is learned when it is first pressed.
 */
export function watchLayout(
  onChange: (letters: ReadonlyMap<string, string>) => void,
  signal: AbortSignal,
): void {
  const learn = ({ code, key, shiftKey, altKey, ctrlKey, metaKey, repeat }: KeyboardEvent): void => {
    if (key.length !== 1 || shiftKey || altKey || ctrlKey || metaKey || repeat) return;
    letters.set(code, key);
    onChange(letters);
  };
  addEventListener('keydown', learn, { signal, capture: true });
  onChange(letters);
  void (navigator as { keyboard?: KeyboardApi }).keyboard?.getLayoutMap().then(
    (layout) => {
      layout.forEach((letter, code) => letters.set(code, letter));
      if (!signal.aborted) onChange(letters);
    },
    // A frame from another origin is refused, and learns as other browsers do.
    () => {},
  );
}
