// One visitor's stay on the page: the steps that actions are made of, and the checks of their edits.
import type { Vec3 } from '../../src/index.ts';
import { Dice } from './dice.ts';
import { bedOf, BOARD, Ledger, siteAt, type Site } from './ledger.ts';
import type { Run } from './options.ts';
import type { Report } from './report.ts';
import type { Tab } from './tab.ts';

const SITES = 4;
/** More than the history keeps, so that it is full before anything is measured. */
const FIRST_EDITS = 400;

export class Visit {
  readonly dice: Dice;
  readonly ledger: Ledger;
  sites: Site[] = [];
  /** Where edits go: the site that was visited last. */
  site!: Site;

  constructor(
    readonly run: Run,
    readonly tab: Tab,
    readonly report: Report,
  ) {
    this.dice = new Dice(run.seed);
    this.ledger = new Ledger(this.dice);
  }

  /** Begins as a link does, whose first edit makes it a saved world. */
  async begin(url: string): Promise<void> {
    const { tab, ledger, run } = this;
    await this.resize(run.width, run.height);
    await tab.page.goto(`${url}?backend=${run.backend}&seed=${run.seed}&quality=low&hud=0`);
    const towns = await this.arrive();
    this.sites = towns.slice(0, SITES).map(siteAt);
    this.site = this.sites[0];
    await tab.call('edit', this.sites.map(bedOf));
    await tab.call(
      'edit',
      this.sites.flatMap((site) => ledger.repaint(site, Infinity)),
    );
    await tab.call(
      'edit',
      Array.from({ length: FIRST_EDITS }, () => ledger.build(this.dice.pick(this.sites))),
    );
    await tab.until(`engine.saves.status === 'on' && !location.search.includes('seed')`);
  }

  /** Waits for a page that has just been loaded. Resolves to its towns. */
  async arrive(): Promise<Vec3[]> {
    await this.tab.until('Boolean(window.engine)');
    const { adapter, towns } = await this.tab.call('begin');
    const { backend } = await this.tab.call('state');
    if (backend !== this.run.backend) throw new Error(`${this.run.backend} did not start.`);
    this.report.adapter = adapter;
    return towns;
  }

  resize(width: number, height: number): Promise<void> {
    return this.tab.page.setViewport({ width, height });
  }

  async edit(): Promise<void> {
    const { ledger, site } = this;
    const edits = [...ledger.repaint(site, 3), ledger.build(site), ledger.build(this.dice.pick(this.sites))];
    await this.tab.call('edit', edits);
    this.report.count('edits', edits.length);
  }

  /** Goes to where the site's board fills the picture. */
  async faceBoard(site: Site): Promise<void> {
    const [x, y, z] = (this.site = site).board;
    const middle: Vec3 = [x + BOARD.width / 2, y + BOARD.height / 2, z];
    await this.resize(this.run.width, this.run.height);
    await this.tab.call('aim', [middle[0], middle[1], z + 9], middle);
  }

  /** The board must be faced. */
  async checkPicture(): Promise<void> {
    await this.tab.call('settle');
    this.expectNone('picture', await this.tab.call('wrongInPicture', this.ledger.boardOf(this.site)));
  }

  async checkWorld(check: 'world' | 'save'): Promise<void> {
    this.expectNone(check, await this.tab.call('wrongInWorld', this.ledger.cells));
  }

  private expectNone(check: string, wrong: string[]): void {
    this.report.count(`checks of the ${check}`);
    if (wrong.length > 0)
      this.report.fail(`lost edit in the ${check}`, `${wrong[0]} (${wrong.length} in all)`);
  }
}
