import { button, el, hint, iconButton, row } from '../ui/dom.ts';
import { checkbox, section } from '../ui/fields.ts';
import { runJob, type Job } from '../files/job.ts';
import { addPacks, currentPacks, setPacks, useBlocks } from '../files/blocks/packs.ts';
import { pickFiles } from '../files/pick.ts';
import { notify } from '../ui/notices.ts';
import type { Page } from '../page.ts';
import { preferences, remember } from '../preferences.ts';

export function packsSection({ engine, session }: Page): HTMLElement {
  const list = el('ul', { className: 'packs', ariaLabel: 'Packs, with the one that wins first' });
  const change = async (work: (job: Job) => Promise<unknown>): Promise<void> => {
    await runJob('Reading the packs', work);
    if (list.contains(document.activeElement)) addButton.focus();
    await refresh();
  };

  function itemOf(pack: File, place: number, packs: File[]): HTMLElement {
    const raised = packs.toSpliced(place, 2, packs[place + 1], pack);
    return el(
      'li',
      {},
      el('span', {}, pack.name),
      place + 1 < packs.length &&
        iconButton('↑', `Raise ${pack.name}`, () => change((job) => setPacks(engine, raised, job))),
      iconButton('×', `Remove ${pack.name}`, () =>
        change((job) => setPacks(engine, packs.toSpliced(place, 1), job)),
      ),
    );
  }

  async function refresh(): Promise<void> {
    list.replaceChildren(...(await currentPacks()).map(itemOf).reverse());
  }

  async function add(): Promise<void> {
    const files = await pickFiles(true);
    if (files.length > 0) await change((job) => addPacks(engine, files, job));
  }

  async function teach(job: Job): Promise<void> {
    await useBlocks(session.world, job);
    if (teachButton.matches(':focus')) addButton.focus();
    teachButton.remove();
    notify('Minecraft’s blocks are in this world’s list of blocks now.');
  }

  const addButton = button('Add packs…', add);
  const teachButton = button('Build with Minecraft’s blocks', () =>
    runJob('Loading Minecraft’s blocks', teach),
  );
  void refresh();
  return section(
    'Minecraft’s blocks',
    hint(
      'Minecraft files are shown in art of our own. For the game’s look, add your client jar, and resource packs or mods over it. They stay on this device.',
    ),
    list,
    row(addButton, !session.world.config.blockSet && teachButton),
    checkbox(
      'Turn Minecraft files into built-in blocks',
      preferences.builtinBlocks ?? false,
      (builtinBlocks) => remember({ builtinBlocks }),
    ),
  );
}
