import type { Modifier, Step } from '../../../engine';
import type { Action, Animal, Beast, Man } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { unhorse } from './fates';
import { SHOTS } from './firing';
import { fugitive, placeOf, skillOf, warriorCalled } from './lookup';
import { aside, note } from './notes';
import { animalAt, canBeRidden, comradeAt } from './plans';
import { ability, inPassing, occasion, passes } from './rolls';

// Rule book: Loose animals; The river; Fighting.
// Steps 6 and 7.

function horsemanship({ sheet }: Man, isHalved = false): Modifier[] {
  const mean = (sheet.riding + sheet.agility) / 2;
  const name = `${isHalved ? 'Half the mean' : 'The mean'} of riding and agility`;
  return [{ name, value: Math.floor(isHalved ? mean / 2 : mean) }];
}

function takeInHand(state: Flight, man: Man, animal: Animal): Beast {
  const { species, isLame, isBlackEagle, isSpent } = animal;
  state.animals = state.animals.filter((other) => other !== animal);
  man.mount = { species, isLame, isBlackEagle, isSpent, facing: 'east' };
  return man.mount;
}

/** Printed: any animal but a horse or a mule throws him. */
function getUp({ state, record, next }: RuleContext, man: Man, beast: Beast): void {
  man.isMounted = canBeRidden(beast);
  const deed = man.isMounted ? 'mounted' : 'thrown';
  record({ type: 'animal', ...placeOf(state, man), deed, species: beast.species });
  if (man.isMounted) return;
  unhorse(state, man);
  next({ step: 'injury', man: man.id });
}

const DEEDS: Partial<Record<Action, (context: RuleContext, man: Man) => Step | void>> = {
  *catch(context, man) {
    const { state, record } = context;
    const animal = animalAt(state, man.at);
    if (!animal || man.mount) return aside(context, man, 'no-chance');
    const isCaught = yield* passes('catching', horsemanship(man), occasion(state, man));
    if (!isCaught) return aside(context, man, 'shied');
    const { species } = takeInHand(state, man, animal);
    record({ type: 'animal', ...placeOf(state, man), deed: 'caught', species });
  },
  *vault(context, man) {
    const { state } = context;
    const animal = animalAt(state, man.at);
    if (!animal || man.mount) return aside(context, man, 'no-chance');
    if (yield* passes('vaulting', horsemanship(man, true), occasion(state, man))) {
      return getUp(context, man, takeInHand(state, man, animal));
    }
    note(context, man, 'missed-vault');
    context.next({ step: 'injury', man: man.id });
  },
  *mount(context, man) {
    if (!man.mount) return;
    const isUp = yield* passes('mounting', horsemanship(man), occasion(context.state, man));
    if (isUp) getUp(context, man, man.mount);
    else aside(context, man, 'unmounted');
  },
  dismount(context, man) {
    note(context, man, man.isMounted ? 'dismounted' : 'let-go');
    unhorse(context.state, man);
  },
  *reload(context, man) {
    if (!man.firearm) return;
    const asked = occasion(context.state, man);
    const isDone = yield* passes('reloading', [ability(man, 'dexterity')], asked);
    const rounds = isDone ? Math.min(man.rounds, SHOTS[man.firearm]) : 0;
    man.loaded += rounds;
    man.rounds -= rounds;
    aside(context, man, isDone ? 'reloaded' : 'fumbled');
  },
  *help(context, man) {
    const { state, record } = context;
    const comrade = comradeAt(state, man, man.at);
    if (!comrade) return aside(context, man, 'no-chance');
    const asked = occasion(state, man, comrade.id);
    const isDone = yield* passes('helping', [ability(man, 'strength')], asked);
    if (isDone) comrade.failures = 0;
    // Printed: only his own roll gets a spent man going.
    if (isDone && comrade.down !== 'spent') comrade.down = null;
    record({ type: 'helped', ...placeOf(state, man), comrade: comrade.id, isDone });
  },
};

export function* act(context: RuleContext, task: TaskOf<'act'>): Step {
  const man = fugitive(context.state, task.man);
  if (!man?.plan || man.down) return;
  const deed = DEEDS[man.plan.action]?.(context, man);
  if (deed) yield* deed;
}

export function* loadGun({ state }: RuleContext, task: TaskOf<'load'>): Step {
  const warrior = warriorCalled(state, task.warrior);
  if (warrior?.gun !== 'empty' || warrior.status !== 'up') return;
  const skill = [{ name: 'Half his skill', value: Math.floor(skillOf(state, warrior) / 2) }];
  if (yield* passes('reloading', skill, inPassing(state, warrior))) warrior.gun = 'loaded';
}
