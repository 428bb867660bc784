import { consult, type Modifier, modifiers, recast, type Step } from '../../../engine';
import type { Cause, Man, Warrior, Wound } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { settle } from './fates';
import { fugitive, placeOf, warriorCalled } from './lookup';
import { countLoss } from './morale';
import { aside, note } from './notes';
import { inPassing, occasion, passes } from './rolls';

// Rule book: Moving; Fighting.

/** An ability's pull on a table: a point for every five that it stands above the middle. */
function pullOf(value: number): number {
  return Math.trunc((value - 50) / 5);
}

export function kill(
  context: RuleContext,
  who: Man | Warrior,
  cause: Cause,
  by: string | null,
): void {
  const { state, record } = context;
  record({ type: 'killed', ...placeOf(state, who), cause, by });
  if ('sheet' in who) return settle(state, who, 'killed', cause);
  who.status = 'killed';
  countLoss(state, who);
}

function hurt(
  context: RuleContext,
  who: Man | Warrior,
  wound: Wound,
  { cause, by }: { cause: Cause; by: string | null },
): void {
  const { state, record } = context;
  const isSerious = wound === 'serious';
  if (isSerious && who.wounds.includes('serious')) return kill(context, who, cause, by);
  who.wounds.push(wound);
  who.shock = isSerious ? 'serious' : (who.shock ?? 'light');
  record({ type: 'wounded', ...placeOf(state, who), wound, cause, by });
  if ('sheet' in who) return;
  // Printed: a Zulu with a serious or a leg wound gives up the chase.
  if (wound === 'leg') who.status = 'lamed';
  if (!isSerious) return;
  who.status = 'wounded';
  countLoss(state, who);
}

function weightOf({ men, scenario }: Flight, { cause, by }: TaskOf<'wound'>): Modifier[] {
  const striker = cause === 'melee' ? men.find(({ id }) => id === by) : undefined;
  return modifiers(
    ['Strength', striker ? pullOf(striker.sheet.strength) : 0],
    ['A fist', scenario.figures.stoneWound, striker?.hasWeapon === false],
    ['A stone', scenario.figures.stoneWound, cause === 'stone'],
  );
}

export function* wound(context: RuleContext, task: TaskOf<'wound'>): Step {
  const { state, next } = context;
  const { tables, figures } = state.scenario;
  const man = fugitive(state, task.who);
  const who = man ?? warriorCalled(state, task.who);
  if (!who) return;
  const chance = [{ name: 'A mount is the larger mark', value: figures.mountHit }];
  if (man?.isMounted && (yield* passes('mount-hit', chance, inPassing(state, man)))) {
    const cause = task.cause === 'distant-fire' ? task.cause : 'hit';
    return next({ step: 'mount-injury', man: man.id, cause });
  }
  const asked = occasion(state, who, task.by);
  // The event promises a wound. Death by distant fire has a row of its own.
  const table =
    task.cause === 'distant-fire'
      ? recast(tables.wound, 'killed', 'serious', 'A serious wound, at this range')
      : tables.wound;
  const { outcome } = yield* consult(table, asked, weightOf(state, task));
  if (outcome === 'killed') kill(context, who, task.cause, task.by);
  else hurt(context, who, outcome, task);
}

export function* testInjury(context: RuleContext, task: TaskOf<'injury'>): Step {
  const { state } = context;
  const man = fugitive(state, task.man);
  if (!man) return;
  const agility = modifiers(['Agility', -pullOf(man.sheet.agility)]);
  const { outcome } = yield* consult(state.scenario.tables.injury, occasion(state, man), agility);
  if (outcome === 'unhurt') return;
  if (outcome !== 'stunned') return hurt(context, man, outcome, { cause: 'fall', by: null });
  man.down ??= 'stunned';
  note(context, man, 'stunned');
}

export function* testMount(context: RuleContext, task: TaskOf<'mount-injury'>): Step {
  const { state, next } = context;
  const man = fugitive(state, task.man);
  if (!man?.mount) return;
  let table = state.scenario.tables['mount-injury'];
  // Printed: distant fire has already been found to wound, and when a horse slips its rider stays up.
  if (task.cause === 'distant-fire') table = recast(table, 'unhurt', 'lamed', 'Wounded, and lamed');
  if (task.cause === 'slip')
    table = recast(table, 'down', 'lamed', 'Lamed, but its rider stays up');
  else if (man.mount.isLame) table = recast(table, 'lamed', 'down', 'Lame already, it goes down');
  const { outcome } = yield* consult(table, occasion(state, man));
  if (outcome === 'unhurt') {
    return task.cause === 'hit' ? aside(context, man, 'mount-grazed') : undefined;
  }
  if (outcome === 'lamed') {
    man.mount.isLame = true;
    return note(context, man, 'mount-lamed');
  }
  man.mount = null;
  man.isMounted = false;
  note(context, man, 'mount-down');
  next({ step: 'injury', man: man.id });
}
