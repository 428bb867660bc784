import { modifiers } from '../../../engine/modifiers';
import { consult, type Modifier, type Step } from '../../../engine/questions';
import { recast } from '../../../engine/recast';
import type { Cause, Man, Warrior, Wound } from '../pieces';
import type { Flight, Umpire } from '../state';
import type { TaskOf } from '../tasks';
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

export function kill(umpire: Umpire, who: Man | Warrior, cause: Cause, by: string | null): void {
  const { state, record } = umpire;
  record({ type: 'killed', ...placeOf(state, who), cause, by });
  if ('sheet' in who) return settle(state, who, 'killed', cause);
  who.status = 'killed';
  countLoss(state, who);
}

function hurt(
  umpire: Umpire,
  who: Man | Warrior,
  wound: Wound,
  { cause, by }: { cause: Cause; by: string | null },
): void {
  const { state, record } = umpire;
  const isSerious = wound === 'serious';
  if (isSerious && who.wounds.includes('serious')) return kill(umpire, who, cause, by);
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

export function* wound(umpire: Umpire, task: TaskOf<'wound'>): Step {
  const { state, next } = umpire;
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
  if (outcome === 'killed') kill(umpire, who, task.cause, task.by);
  else hurt(umpire, who, outcome, task);
}

export function* testInjury(umpire: Umpire, task: TaskOf<'injury'>): Step {
  const { state } = umpire;
  const man = fugitive(state, task.man);
  if (!man) return;
  const agility = modifiers(['Agility', -pullOf(man.sheet.agility)]);
  const { outcome } = yield* consult(state.scenario.tables.injury, occasion(state, man), agility);
  if (outcome === 'unhurt') return;
  if (outcome !== 'stunned') return hurt(umpire, man, outcome, { cause: 'fall', by: null });
  man.down ??= 'stunned';
  note(umpire, man, 'stunned');
}

export function* testMount(umpire: Umpire, task: TaskOf<'mount-injury'>): Step {
  const { state, next } = umpire;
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
    return task.cause === 'hit' ? aside(umpire, man, 'mount-grazed') : undefined;
  }
  if (outcome === 'lamed') {
    man.mount.isLame = true;
    return note(umpire, man, 'mount-lamed');
  }
  man.mount = null;
  man.isMounted = false;
  note(umpire, man, 'mount-down');
  next({ step: 'injury', man: man.id });
}
