import { consult, modifiers, type Step } from '../../../engine';
import { distance, type Point } from '../../../terrain';
import type { Man, Warrior } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { isInRiver } from './ground';
import { CONTACT, fleeing, fugitive, skillOf, warriorCalled, warriorsIn } from './lookup';
import { aside } from './notes';
import { ability, occasion, passes } from './rolls';

// Rule book: Fighting.
// Step 10.

function canStrike({ scenario }: Flight, warrior: Warrior, man: Man): boolean {
  const isNear = distance(warrior.at, man.at) <= CONTACT;
  return isNear && warrior.status === 'up' && !isInRiver(scenario.field, man.at);
}

function attackersOf(state: Flight, man: Man): Warrior[] {
  return warriorsIn(state)
    .filter((warrior) => warrior.target === man.id && canStrike(state, warrior, man))
    .slice(0, state.scenario.figures.mostAttackers);
}

/** Whether going there means leaving a warrior who is upon him. */
export function mustBreakAway(state: Flight, man: Man, to: Point): boolean {
  return distance(man.at, to) > 0 && attackersOf(state, man).length > 0;
}

export function openMelee({ state, next }: RuleContext): void {
  for (const man of fleeing(state)) {
    for (const { id } of attackersOf(state, man)) {
      next({ step: 'melee', man: man.id, warrior: id, isAmbush: false });
    }
  }
}

export function* fight(context: RuleContext, task: TaskOf<'melee'>): Step {
  const { state, next } = context;
  const { tables, figures } = state.scenario;
  const [man, warrior] = [fugitive(state, task.man), warriorCalled(state, task.warrior)];
  if (!man || !warrior || !canStrike(state, warrior, man)) return;
  const asked = occasion(state, man, warrior.id);
  const isSurprised =
    task.isAmbush && !(yield* passes('reaction', [ability(man, 'reaction')], asked));
  const skill = ability(man, man.hasWeapon ? 'weapons' : 'fists');
  const edge = Math.trunc((skill.value - skillOf(state, warrior)) / 2);
  const others = Math.max(0, attackersOf(state, man).length - 1);
  const { outcome } = yield* consult(
    tables.melee,
    asked,
    modifiers(
      [`${skill.name} against the warrior’s skill`, edge],
      ['Mounted', figures.mountedInMelee, man.isMounted],
      [isSurprised ? 'Surprised' : 'Down', figures.helplessInMelee, isSurprised || !!man.down],
      ['Outnumbered', figures.outnumbered * others],
      ['His wounds', figures.eachWound * man.wounds.length],
      ['The warrior’s wounds', -figures.eachWound * warrior.wounds.length],
    ),
  );
  man.foughtOn = state.turn;
  if (outcome === 'parried') return aside(context, man, 'parried');
  const [who, by] = outcome === 'man-hit' ? [man.id, warrior.id] : [warrior.id, man.id];
  next({ step: 'wound', who, cause: 'melee', by });
}
