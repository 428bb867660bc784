import {
  type Answer,
  consult,
  NOWHERE,
  type Question,
  type Random,
  Refusal,
  resolve,
  type Step,
  type Table,
} from '../../../engine';
import type { Force } from '../model/pieces';
import { CARD_NAMES } from '../model/tables';
import { strengthOf } from '../model/units';
import { type Aggression, reckon } from '../rules/aggression';
import { type CheckKind, drawCard, makeCheck, raidModifiers } from '../rules/checks';
import { checkCounts } from '../rules/commands';
import { VERDICTS } from './chronicle';

// Rule book: Aggression.

/** All that one check needs, with no campaign. */
export interface Situation {
  kind: CheckKind | 'card' | 'raid';
  american: Pick<Force, 'units' | 'isEntrenched'>;
  british: Pick<Force, 'units' | 'isEntrenched'>;
  isWinter: boolean;
  isLastMonth: boolean;
}

export function aggressionIn(situation: Situation): Aggression {
  for (const { units } of [situation.american, situation.british]) {
    checkCounts(units, undefined);
    if (strengthOf(units) === 0) throw new Refusal('Each side needs at least 1 SP.');
  }
  return reckon(situation.american, situation.british, situation);
}

function* verdictOn(situation: Situation, tables: Record<string, Table>): Step<string> {
  const { kind, american, british, isLastMonth } = situation;
  const aggression = aggressionIn(situation);
  const tableFor = (id: string): Table => tables[id] as Table;
  function* raid(): Step<string> {
    const { note } = yield* consult(
      tableFor('raid'),
      NOWHERE,
      raidModifiers(american.units, british),
    );
    return `The army raids. ${tableFor('raid').rows[note.row - 1]?.text}.`;
  }
  if (kind === 'raid') return yield* raid();
  if (kind === 'battle-raid' && isLastMonth) return `The army ${VERDICTS['last-throw']}.`;
  if (kind !== 'card' || aggression.column === 'eliminated' || aggression.column === 'evade') {
    const { verdict } = yield* makeCheck(
      kind === 'card' ? 'battle-evade' : kind,
      aggression,
      NOWHERE,
    );
    if (verdict === 'raids') return yield* raid();
    if (kind !== 'card' || verdict !== 'caught') return `The army ${VERDICTS[verdict]}.`;
  }
  return `The Americans play ${CARD_NAMES[yield* drawCard(tableFor, aggression, NOWHERE)]}.`;
}

export interface Progress {
  rolls: { question: Question; answer: Answer }[];
  /** The next roll, or else what the check came to. */
  next: Question | string;
}

/** Takes the player's own throws in order. With dice of its own, it then throws the rest. */
export function makeSingleCheck(
  situation: Situation,
  tables: Record<string, Table>,
  throws: readonly number[],
  random: Random,
  throwsRest: boolean,
): Progress {
  const step = verdictOn(situation, tables);
  const rolls: Progress['rolls'] = [];
  let asked = step.next();
  while (!asked.done && (throwsRest || rolls.length < throws.length)) {
    const roll = throws[rolls.length];
    const answer = resolve(
      asked.value,
      roll === undefined ? { by: 'app' } : { by: 'hand', roll },
      random,
    );
    rolls.push({ question: asked.value, answer });
    asked = step.next(answer);
  }
  return { rolls, next: asked.value };
}
