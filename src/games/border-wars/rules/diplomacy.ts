import { consult, NOWHERE, type Occasion, type Step } from '../../../engine';
import { clamp } from '../../../terrain';
import type { EntryOf } from '../model/events';
import { LEVELS } from '../model/figures';
import type { Relation } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import { FIRST_LEVELS } from '../model/tables';
import { atCapital, isStanding, standingCountries } from './lookup';
import { neighboursOf } from './roads';

// Rule book: Time and diplomacy.

const SHIFTS = { better: -1, same: 0, worse: 1 };

function occasionOf({ between: [subject, about] }: Relation): Occasion {
  return { subject, about, square: null, isRoutine: true };
}

export function livingRelations(state: World): Relation[] {
  return state.relations.filter(({ between }) => between.every((id) => isStanding(state, id)));
}

/** Whether the cards have brought the player to war with anyone, invasion or none. */
export function isOnBrink(state: World): boolean {
  return livingRelations(state).some(
    ({ between, level }) => level >= LEVELS.war && between.includes(state.scenario.player),
  );
}

/** A war can begin and end between two cards, and must still show in the pair's drift. */
export function shiftLevel(relation: Relation, level: number): void {
  if (level !== relation.level) relation.past += relation.level;
  relation.level = level;
}

export function* rollFirstLevels({ state, record }: RuleContext): Step {
  const levels = new Map<Relation, number>();
  for (const relation of state.relations) {
    const { outcome } = yield* consult(state.scenario.tables['first-level'], occasionOf(relation));
    levels.set(relation, FIRST_LEVELS[outcome]);
  }
  for (const [relation, level] of levels) relation.level = level;
  record({ type: 'began', ...atCapital(state, state.scenario.player) });
}

/** A card for each pair. Then each country considers its neighbours. */
export function* drift({ state, record, next }: RuleContext): Step {
  const { tables, player } = state.scenario;
  const levels = new Map<Relation, number>();
  for (const relation of livingRelations(state)) {
    const shift = SHIFTS[(yield* consult(tables.diplomacy, occasionOf(relation))).outcome];
    levels.set(relation, clamp(relation.level + shift, 1, LEVELS.war));
  }
  const changes: EntryOf<'drift'>['changes'] = [];
  for (const [relation, level] of levels) {
    if (level !== relation.level)
      changes.push({ between: [...relation.between], level, was: relation.level });
    relation.past += relation.level;
    relation.level = level;
  }
  const neighbours = neighboursOf(state, player);
  const isGrave = changes.some(
    ({ between, level, was }) =>
      level > was &&
      level >= LEVELS.provocative &&
      between.includes(player) &&
      between.some((id) => neighbours.includes(id)),
  );
  state.isCouncilDue ||= isGrave;
  record({ type: 'drift', ...NOWHERE, changes, isGrave });
  next(...state.wars.map(({ attacker }) => ({ step: 'treaty' as const, attacker })));
  for (const { id: attacker } of standingCountries(state)) {
    next(
      ...neighboursOf(state, attacker).map((defender) => ({
        step: 'intent' as const,
        attacker,
        defender,
      })),
    );
  }
}
