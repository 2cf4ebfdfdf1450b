// What the visitor has set of a world's light. It is kept in the save's data, and so travels with the world.
import type { Engine } from '../index.ts';
import { preferences, remember, type Switches } from './preferences.ts';

export const DAY_SECONDS = 1200;

type EffectName = keyof Switches;

interface WorldEffects {
  dayLength?: number;
  effects?: Switches;
}

const namesOf = (effects: Switches | undefined): EffectName[] => Object.keys(effects ?? {}) as EffectName[];

export function chosenEffects(): Switches {
  return preferences.settings?.effects ?? {};
}

function choose(name: EffectName, isOn: boolean | undefined): void {
  remember({ settings: { ...preferences.settings, effects: { ...chosenEffects(), [name]: isOn } } });
}

/** Lays a world's own look over the effects that the visitor has chosen for this browser. */
export class EffectChoices {
  /** The visitor has changed the look of the world that is being played. */
  onChange = (): void => {};
  private shown: WorldEffects = {};
  /** While a file is on show, whose look is not kept. */
  private isSetAside = false;

  constructor(private readonly engine: Engine) {}

  /** Shows the look of the open save, or else none. */
  restore(isSetAside = false): void {
    this.isSetAside = isSetAside;
    try {
      this.show(isSetAside ? {} : Object(this.engine.saves.data.look));
    } catch {
      // It came from a file, and is damaged or from a release with other settings.
      this.show({});
    }
  }

  setDayLength(dayLength: number): void {
    this.engine.dayLength = dayLength;
    this.keep({ ...this.shown, dayLength });
  }

  /** Sets the effects that are named, for this world. `undefined` gives one back to the visitor's choice. */
  adjust(changes: Switches): void {
    const names = namesOf(changes);
    this.configure(names, (name) => changes[name] ?? chosenEffects()[name]);
    for (const name of names) if (changes[name] && chosenEffects()[name] === false) choose(name, undefined);
    const effects = { ...this.shown.effects, ...changes };
    for (const name of names) if (effects[name] === chosenEffects()[name]) delete effects[name];
    this.keep({ ...this.shown, effects });
  }

  /** Switches an effect for every world, or with `undefined` leaves it to the quality and the world. */
  choose(name: EffectName, isOn: boolean | undefined): void {
    choose(name, isOn);
    this.configure([name], () => this.effectOf(name));
  }

  private effectOf(name: EffectName): unknown {
    const [chosen, own] = [chosenEffects()[name], this.shown.effects?.[name]];
    return chosen !== false && typeof own === 'object' ? own : (chosen ?? own);
  }

  private show(look: WorldEffects): void {
    const { engine, shown } = this;
    this.shown = look;
    if (look.dayLength !== shown.dayLength) engine.dayLength = look.dayLength ?? DAY_SECONDS;
    const names = [...namesOf(shown.effects), ...namesOf(look.effects)];
    if (names.length > 0 && engine.settings.effects !== false)
      this.configure(names, (name) => this.effectOf(name));
  }

  private configure(names: EffectName[], valueOf: (name: EffectName) => unknown): void {
    const { engine } = this;
    const all = {
      ...Object(engine.settings.effects),
      ...Object.fromEntries(names.map((name) => [name, valueOf(name)])),
    };
    engine.configure({
      effects: Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined)),
    });
  }

  private keep(look: WorldEffects): void {
    this.shown = look;
    if (this.isSetAside) return;
    this.engine.saves.data.look = look;
    this.onChange();
  }
}
