import { button, el, iconButton, messageOf } from './dom.ts';
import { focusHome } from './focus.ts';

export interface NoticeOptions {
  /** A notice replaces an earlier one with the same key. By default, its text. */
  key?: string;
  /** A problem stays until it is dismissed. Anything else goes by itself. */
  problem?: boolean;
  /** A tip is in sight only during play. */
  tip?: boolean;
  /** How long anything else stays. */
  shownMs?: number;
  action?: { label: string; run(): unknown };
}

const MAX_SHOWN = 10;
const SHOWN_MS = 7000;

const list = el('div', { id: 'notices' });
const shown = new Map<string, HTMLElement>();

/** A modal dialog makes all outside it inert, so the notices move into the one that is open, unless it is a question. */
function host(): void {
  const parent = document.querySelector('dialog[open]:not([role=alertdialog])') ?? document.body;
  if (list.parentElement !== parent) parent.append(list);
}

new MutationObserver(host).observe(document.body, { subtree: true, attributeFilter: ['open'] });

export function dismissNotice(key: string): void {
  if (shown.get(key)?.contains(document.activeElement)) focusHome();
  shown.get(key)?.remove();
  shown.delete(key);
}

export function showNotice(key: string, notice: HTMLElement): void {
  dismissNotice(key);
  shown.set(key, notice);
  list.append(notice);
  host();
  if (shown.size > MAX_SHOWN) dismissNotice([...shown.keys()][0]);
}

export function notify(
  text: string,
  { key = text, problem = false, tip = false, shownMs = SHOWN_MS, action }: NoticeOptions = {},
): void {
  const dismiss = (): unknown => shown.get(key) === notice && dismissNotice(key);
  const notice: HTMLElement = el(
    'div',
    { className: problem ? 'notice problem' : 'notice', role: problem ? 'alert' : 'status' },
    el('span', {}, text),
    action && button(action.label, action.run),
    iconButton('×', 'Dismiss', dismiss, 'plain'),
  );
  notice.classList.toggle('tip', tip);
  showNotice(key, notice);
  // It waits for someone who has reached its buttons by keys.
  const expire = (): unknown =>
    notice.querySelector(':focus-visible') ? setTimeout(expire, shownMs) : dismiss();
  if (!problem) setTimeout(expire, shownMs);
}

/** Shows an error. A cancellation is none. */
export function report(error: unknown, key?: string): void {
  if ((error as Error | null)?.name !== 'AbortError') notify(messageOf(error), { key, problem: true });
}
