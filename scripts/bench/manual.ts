import { reportToMarkdown } from '../../bench/report/format.ts';
import type { Report } from '../../bench/report/types.ts';

const HEADING = '\n## Figures\n';

/** The manual with its last section, the figures, made anew from a report. */
export function withFigures(manual: string, report: Report): string {
  const at = manual.indexOf(HEADING);
  if (at < 0) throw new Error('The manual has no "## Figures" heading.');
  return `${manual.slice(0, at)}${HEADING}\n${reportToMarkdown(report)}\n`;
}
