import { EVERYDAY, OUTINGS, UPHEAVALS, type Action } from './actions.ts';
import type { Sample } from './growth.ts';
import type { Run } from './options.ts';
import { Report } from './report.ts';
import { Tab } from './tab.ts';
import { Visit } from './visit.ts';

/** Always at the same place, size and quality, so that one round's memory can be compared with another's. */
async function comeHome(visit: Visit): Promise<void> {
  await visit.tab.call('configure', { quality: 'low' });
  await visit.tab.call('setHour', 12);
  await visit.faceBoard(visit.sites[0]);
  await visit.checkPicture();
}

/** Rounds of every action, in an order of their own each time, for a third of the run. */
async function playPart(visit: Visit, title: string, actions: [string, Action][]): Promise<void> {
  const { tab, report, dice, run } = visit;
  const endMs = performance.now() + run.minutes * 20_000;
  const samples: Sample[] = [];
  while (performance.now() < endMs) {
    const round = `round ${samples.length + 1} ${title}`;
    for (const [name, action] of dice.shuffled(actions)) {
      report.step = `${round}, ${name}`;
      await action(visit);
      report.count(name);
    }
    report.step = `${round}, at its end`;
    await comeHome(visit);
    await visit.checkWorld('world');
    const { saving } = await tab.call('state');
    if (saving !== 'on') report.fail('error or warning', `The save's status is "${saving}".`);
    await tab.call('run', false);
    samples.push(await tab.measure());
    await tab.call('run', true);
    report.printSample(round, samples.at(-1)!);
    report.count('rounds');
  }
  report.step = `the part ${title}`;
  report.judgeGrowth(samples);
}

/** With no flush, and no time for the save to write by itself. */
async function reload(visit: Visit): Promise<void> {
  const { tab, report } = visit;
  report.step = 'the last reload';
  report.count('frames', (await tab.call('state')).frames);
  await visit.edit();
  await tab.page.reload();
  await visit.arrive();
  await visit.checkWorld('save');
  await comeHome(visit);
}

/** Soaks the page at `url`, and resolves to whether it passed. */
export async function soak(url: string, run: Run): Promise<boolean> {
  const report = new Report();
  const tab = await Tab.open((text) => report.hearProblem(text));
  const visit = new Visit(run, tab, report);
  try {
    await visit.begin(url);
    await playPart(visit, 'with losses', [...EVERYDAY, ...UPHEAVALS]);
    await playPart(visit, 'in other worlds', OUTINGS);
    await playPart(visit, 'in one world', EVERYDAY);
    await reload(visit);
  } catch (error) {
    report.fail('could not go on', String(error));
  } finally {
    await tab.close();
  }
  report.printSummary(`${run.backend}, ${run.minutes} min, seed ${run.seed},`);
  return !report.hasFailed;
}
