import { button, el, type Child } from '../ui/dom.ts';

/** Each page is built anew when it is shown, so it always reflects the engine. */
export function createTabs<Title extends string>(
  pages: Record<Title, () => Child[]>,
): { elements: HTMLElement[]; show(title?: Title): void } {
  const titles = Object.keys(pages) as Title[];
  const tabs = titles.map((title) =>
    Object.assign(
      button(title, () => show(title)),
      { role: 'tab' },
    ),
  );
  const list = el('div', { role: 'tablist' }, ...tabs);
  const panel = el('div', { role: 'tabpanel' });
  let current = titles[0];

  function show(title = current): void {
    current = title;
    tabs.forEach((tab, i) => {
      tab.ariaSelected = String(titles[i] === title);
      tab.tabIndex = titles[i] === title ? 0 : -1;
    });
    panel.ariaLabel = title;
    panel.replaceChildren(...el('div', {}, ...pages[title]()).childNodes);
    panel.scrollTop = 0;
    tabs[titles.indexOf(title)].focus();
  }

  list.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    show(titles.at((titles.indexOf(current) + step) % titles.length));
  };
  return { elements: [list, panel], show };
}
