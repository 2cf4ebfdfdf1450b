import type { WorldConfig } from '../../index.ts';
import { applyLight, type EditorData } from '../editor/data.ts';
import { notify } from '../ui/notices.ts';
import type { Page } from '../page.ts';
import { stemOf } from './details.ts';
import { using } from './json.ts';

/** Begins a world from a config, or from the editor's export, which also has its light. */
export async function openConfig(page: Page, file: File, data: EditorData): Promise<void> {
  const { hour, dayLength, effects, ...config } = data;
  await using(file.name, () => page.session.create(stemOf(file.name), config satisfies WorldConfig));
  notify(`Made the world “${page.engine.saves.name}” from ${file.name}.`);
  await using(`the light of ${file.name}`, () => applyLight(page, { hour, dayLength, effects }));
}
