import { consult, NOWHERE, type Step, throwFor } from '../../../engine';
import type { Man } from '../model/pieces';
import { LAST_THREE, LOTS } from '../model/roster';
import type { Flight, RuleContext } from '../model/state';
import type { Mishap, TaskOf } from '../model/tasks';
import { heading } from '../model/trials';
import { muster } from './arrivals';
import { isInRiver } from './ground';
import { fugitive, placeOf } from './lookup';
import { note } from './notes';
import { passes } from './rolls';
import { kill } from './wounds';

// Rule book: The turn and its events.
// Steps 1 and 2: the event, and what it does to the man on whom it falls.

const WOUND_CHANCE = 99;
const CARBINES = 4;
const LOADED_CHANCE = 50;

export function* drawEvent({ state, record }: RuleContext): Step {
  const { tables } = state.scenario;
  const check = yield* consult(tables['event-check'], { ...NOWHERE, isRoutine: true });
  if (check.outcome === 'none') return;
  const { outcome } = yield* consult(tables.event, NOWHERE);
  if (outcome === 'nothing') record({ type: 'no-event', ...NOWHERE });
  else state.drawn = outcome;
}

export function openEffects({ state, next }: RuleContext): void {
  const { drawn } = state;
  state.drawn = null;
  if (drawn === 'rear' || drawn === 'horn' || drawn === 'front' || drawn === 'bank') {
    next({ step: 'arrival', edge: drawn });
  } else if (drawn) next({ step: 'mishap', what: drawn });
}

/** A man who is dead or safe passes the lot to the next on the list whom it can befall. */
function* randomFugitive(state: Flight, what: Mishap): Step<Man | undefined> {
  const { outcome } = yield* consult(state.scenario.tables['random-fugitive'], NOWHERE);
  const drawn =
    outcome === 'last-three'
      ? LAST_THREE[(yield* throwFor(heading('last-three'), 'd3', NOWHERE)) - 1]
      : outcome;
  const first = LOTS.findIndex((id) => id === drawn);
  return [...LOTS.slice(first), ...LOTS.slice(0, first)]
    .map((id) => fugitive(state, id))
    .find((man) => man && !(what === 'hiding' && isInRiver(state.scenario.field, man.at)));
}

export function hasFirearm({ firearm, carbines }: Man): boolean {
  return firearm !== null || carbines > 0;
}

export function dropFirearm(man: Man): void {
  if (!man.firearm) man.carbines = 0;
  man.firearm = null;
  man.loaded = 0;
}

const EFFECTS: Record<Mishap, (context: RuleContext, man: Man) => Step | void> = {
  killed: (context, man) => kill(context, man, 'distant-fire', null),
  *hit(context, man) {
    const chance = [{ name: 'Distant fire', value: WOUND_CHANCE }];
    if (yield* passes('distant-fire', chance, placeOf(context.state, man))) {
      context.next({ step: 'wound', who: man.id, cause: 'distant-fire', by: null });
    } else note(context, man, 'spent-ball');
  },
  strap(context, man) {
    note(context, man, man.isMounted ? 'strap' : 'tripped');
    man.isMounted = false;
    context.next({ step: 'injury', man: man.id });
  },
  lame(context, man) {
    note(context, man, man.isMounted ? 'lame-mount' : 'sprained');
    if (man.mount && man.isMounted) man.mount.isLame = true;
    else man.isSprained = true;
  },
  slip(context, man) {
    note(context, man, man.isMounted ? 'mount-slipped' : 'slipped');
    if (man.isMounted) context.next({ step: 'mount-injury', man: man.id, cause: 'slip' });
    else context.next({ step: 'injury', man: man.id });
  },
  ammunition(context, man) {
    note(context, man, man.rounds > 0 ? 'ammunition' : 'nothing-lost');
    man.rounds = 0;
  },
  firearm(context, man) {
    note(context, man, hasFirearm(man) ? 'firearm' : 'nothing-lost');
    dropFirearm(man);
  },
  weapon(context, man) {
    note(context, man, man.hasWeapon ? 'weapon' : 'nothing-lost');
    man.hasWeapon = false;
  },
  spent(context, man) {
    note(context, man, man.isMounted ? 'mount-spent' : 'spent');
    if (man.mount && man.isMounted) man.mount.isSpent = true;
    else man.down = 'spent';
  },
  *carbines({ state, record }, man) {
    const chance = [{ name: 'An even chance', value: LOADED_CHANCE }];
    let loaded = 0;
    for (let carbine = 0; carbine < CARBINES; carbine++) {
      if (yield* passes('carbine', chance, placeOf(state, man))) loaded++;
    }
    man.carbines += loaded;
    record({ type: 'carbines', ...placeOf(state, man), loaded });
  },
  hiding(context, man) {
    const { id } = muster(context.state, 'hiding', { x: man.at.x + 1, y: man.at.y }, 1);
    note(context, man, 'hiding');
    context.next({ step: 'melee', man: man.id, warrior: `${id}.1`, isAmbush: true });
  },
};

export function* befall(context: RuleContext, { what }: TaskOf<'mishap'>): Step {
  const man = yield* randomFugitive(context.state, what);
  if (!man) return context.record({ type: 'no-event', ...NOWHERE });
  const effect = EFFECTS[what](context, man);
  if (effect) yield* effect;
}
