// Whether the browser has promised to keep the saves.
import { notify } from '../ui/notices.ts';
import { preferences, remember } from '../preferences.ts';

export const NOT_PERSISTENT =
  'This browser may clear saved worlds: Safari does after seven days away. Export to keep one.';

const REMINDER_MS = 3 * 24 * 3600e3;

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Call it once there is something to lose. It asks the browser first, and speaks once in a few days. */
export async function warnUnlessPersistent(exportWorld: () => unknown): Promise<void> {
  if (Date.now() - (preferences.warnedAt ?? 0) < REMINDER_MS) return;
  if ((await isPersistent()) || (await navigator.storage?.persist?.().catch(() => false))) return;
  remember({ warnedAt: Date.now() });
  notify(NOT_PERSISTENT, { shownMs: 20_000, action: { label: 'Export', run: exportWorld } });
}
