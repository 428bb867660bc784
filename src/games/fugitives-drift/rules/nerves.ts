import { consult, type Occasion, recast, type Step } from '../../../engine';
import { nearest } from '../../../skirmish';
import type { RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { isInRiver } from './ground';
import { enemies, fugitive, skillOf, warriorCalled } from './lookup';
import { dropFirearm, hasFirearm } from './mishaps';
import { aside, note } from './notes';
import { ability, inPassing, occasion, passes } from './rolls';

// Rule book: Shock and panic.
// Steps 11 to 13.

const SECOND_WIND = 20;

export function* testShock(context: RuleContext, { who }: TaskOf<'shock'>): Step {
  const { state } = context;
  const [man, warrior] = [fugitive(state, who), warriorCalled(state, who)];
  if (warrior?.shock) {
    const skill = [{ name: 'His skill', value: skillOf(state, warrior) }];
    const isBorne = yield* passes('shock', skill, inPassing(state, warrior));
    warrior.shock = null;
    if (!isBorne && warrior.status === 'up') warrior.status = 'grounded';
  }
  if (!man?.shock) return;
  const hardiness = ability(man, man.shock === 'serious' ? 'seriousWounds' : 'lightWounds');
  const isBorne = yield* passes('shock', [hardiness], occasion(state, man));
  man.shock = null;
  if (isBorne) return;
  man.down ??= 'shocked';
  aside(context, man, 'shocked');
}

function secondWind(asked: Occasion): Step<boolean> {
  return passes('second-wind', [{ name: 'Spent', value: SECOND_WIND }], asked);
}

export function* react(context: RuleContext, task: TaskOf<'react'>): Step {
  const man = fugitive(context.state, task.man);
  if (!man?.down) return;
  const asked = occasion(context.state, man);
  const isSpent = man.down === 'spent';
  const isUp = isSpent
    ? yield* secondWind(asked)
    : yield* passes('reaction', [ability(man, 'reaction')], asked);
  if (!isUp) return;
  man.down = null;
  (isSpent ? note : aside)(context, man, 'recovered');
}

/** For a spent animal, loose or in a man's hands. */
export function* rest(context: RuleContext, { who }: TaskOf<'rest'>): Step {
  const { state } = context;
  const [man, loose] = [fugitive(state, who), state.animals.find(({ id }) => id === who)];
  const [piece, beast] = [man ?? loose, man?.mount ?? loose];
  if (!piece || !beast?.isSpent || !(yield* secondWind(occasion(state, piece)))) return;
  beast.isSpent = false;
  if (man) note(context, man, 'recovered');
}

/** Printed: an enemy inside his threshold forces the test, wherever he is. */
export function* testPanic(context: RuleContext, task: TaskOf<'panic'>): Step {
  const { state } = context;
  const { tables, field } = state.scenario;
  const man = fugitive(state, task.man);
  if (!man || !nearest(enemies(state), man.at, man.sheet.threshold)) return;
  if (yield* passes('nerve', [ability(man, 'panic')], occasion(state, man))) return;
  let table = tables.panic;
  if (!hasFirearm(man)) table = recast(table, 'drops', 'bolts', 'With nothing to drop, he bolts');
  if (isInRiver(field, man.at)) table = recast(table, 'freezes', 'bolts', 'In the water, he bolts');
  const { outcome } = yield* consult(table, occasion(state, man));
  (outcome === 'bolts' ? aside : note)(context, man, outcome);
  if (outcome === 'drops') dropFirearm(man);
  if (outcome === 'freezes') man.down ??= 'frozen';
  else man.isBolting = true;
}
