import type { Engine } from '../index.ts';
import type { Card } from './ui/card.ts';
import type { DioramaSwitch } from './diorama.ts';
import type { ThirdPerson } from './game/figure.ts';
import type { Session } from './saving/session.ts';

/** What the parts of the page share. */
export interface Page {
  readonly engine: Engine;
  readonly session: Session;
  readonly card: Card;
  readonly diorama: DioramaSwitch;
  readonly thirdPerson: ThirdPerson;
}
