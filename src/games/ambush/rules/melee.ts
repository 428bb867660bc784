import type { Step } from '../../../engine';
import { nearestFirst } from '../../../skirmish';
import type { Thrown } from '../model/events';
import type { Man } from '../model/pieces';
import type { RuleContext } from '../model/state';
import { throwToHit } from './fire';
import { CONTACT } from './goals';
import { foeOf, PARTY, placed, rangeOf, standing } from './lookup';
import { cutDown, thinOut } from './losses';

// Rule book: Fire and hand to hand.

/** The group strikes first, and then whoever reached it and is still standing. */
export function* melee(context: RuleContext): Step {
  const { state, record, next } = context;
  const group = foeOf(state);
  if (!group) return;
  const men = nearestFirst(standing(state), group.at).filter(
    ({ at }) => rangeOf(group, at) <= CONTACT,
  );
  if (men.length === 0) return;
  const table = state.scenario.tables.melee;
  const occasion = placed(state, group.id, group.at);
  const struck: Man[] = [];
  for (let figure = 0; figure < group.figures; figure++) {
    const man = men[struck.length];
    if (man && (yield* throwToHit(table, { ...occasion, about: man.id })).isHit) struck.push(man);
  }
  const dice: Thrown[] = [];
  for (const { at } of men.slice(struck.length)) {
    dice.push(yield* throwToHit(table, { ...placed(state, PARTY, at), about: group.id }));
  }

  const losses = thinOut(state, group, dice);
  const fallen = struck.map(({ id }) => id);
  record({ type: 'melee', ...occasion, men: men.length, dice, fallen, ...losses });
  cutDown(context, struck);
  if (state.result === null) next({ step: 'hidden-reaction', group: group.id, isShocked: true });
}
