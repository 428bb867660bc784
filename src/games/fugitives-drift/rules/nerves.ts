import { consult, type Occasion, type Step } from '../../../engine/questions';
import { recast } from '../../../engine/recast';
import { nearest } from '../../../skirmish/measures';
import type { Umpire } from '../state';
import type { TaskOf } from '../tasks';
import { isInRiver } from './ground';
import { enemies, fugitive, skillOf, warriorCalled } from './lookup';
import { dropFirearm, hasFirearm } from './mishaps';
import { aside, note } from './notes';
import { ability, inPassing, occasion, passes } from './rolls';

// Rule book: Shock and panic.
// Steps 11 to 13.

const SECOND_WIND = 20;

export function* testShock(umpire: Umpire, { who }: TaskOf<'shock'>): Step {
  const { state } = umpire;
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
  aside(umpire, man, 'shocked');
}

function secondWind(asked: Occasion): Step<boolean> {
  return passes('second-wind', [{ name: 'Spent', value: SECOND_WIND }], asked);
}

export function* react(umpire: Umpire, task: TaskOf<'react'>): Step {
  const man = fugitive(umpire.state, task.man);
  if (!man?.down) return;
  const asked = occasion(umpire.state, man);
  const isSpent = man.down === 'spent';
  const isUp = isSpent
    ? yield* secondWind(asked)
    : yield* passes('reaction', [ability(man, 'reaction')], asked);
  if (!isUp) return;
  man.down = null;
  (isSpent ? note : aside)(umpire, man, 'recovered');
}

/** For a spent animal, loose or in a man's hands. */
export function* rest(umpire: Umpire, { who }: TaskOf<'rest'>): Step {
  const { state } = umpire;
  const [man, loose] = [fugitive(state, who), state.animals.find(({ id }) => id === who)];
  const [piece, beast] = [man ?? loose, man?.mount ?? loose];
  if (!piece || !beast?.isSpent || !(yield* secondWind(occasion(state, piece)))) return;
  beast.isSpent = false;
  if (man) note(umpire, man, 'recovered');
}

/** Printed: an enemy inside his threshold forces the test, wherever he is. */
export function* testPanic(umpire: Umpire, task: TaskOf<'panic'>): Step {
  const { state } = umpire;
  const { tables, field } = state.scenario;
  const man = fugitive(state, task.man);
  if (!man || !nearest(enemies(state), man.at, man.sheet.threshold)) return;
  if (yield* passes('nerve', [ability(man, 'panic')], occasion(state, man))) return;
  let table = tables.panic;
  if (!hasFirearm(man)) table = recast(table, 'drops', 'bolts', 'With nothing to drop, he bolts');
  if (isInRiver(field, man.at)) table = recast(table, 'freezes', 'bolts', 'In the water, he bolts');
  const { outcome } = yield* consult(table, occasion(state, man));
  (outcome === 'bolts' ? aside : note)(umpire, man, outcome);
  if (outcome === 'drops') dropFirearm(man);
  if (outcome === 'freezes') man.down ??= 'frozen';
  else man.isBolting = true;
}
