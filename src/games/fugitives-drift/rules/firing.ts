import { type Modifier, modifiers, type Step } from '../../../engine';
import { coverAt, nearest } from '../../../skirmish';
import { distance } from '../../../terrain';
import type { Weapon } from '../model/events';
import type { Man, Warrior } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { canSee, isInRiver } from './ground';
import { CONTACT, enemies, fugitive, placeOf, skillOf, warriorCalled } from './lookup';
import { aside } from './notes';
import { ability, inPassing, occasion, passes } from './rolls';

// Rule book: Fighting.
// Steps 8 and 9.

export const SHOTS = { carbine: 1, revolver: 6 };

const RANGES = {
  carbine: 'rifleRange',
  gun: 'rifleRange',
  revolver: 'pistolRange',
  spear: 'throwRange',
  stone: 'throwRange',
} as const;

const SKILLS = { carbine: 'rifle', revolver: 'pistol', stone: 'throw' } as const;

export function rangeOfWeapon({ scenario }: Flight, weapon: Weapon): number {
  return scenario.figures[RANGES[weapon]];
}

/** A found carbine is fired before his own firearm. */
export function weaponFor(man: Man, action: 'fire' | 'throw'): keyof typeof SKILLS | null {
  if (action === 'throw') return 'stone';
  return man.carbines > 0 ? 'carbine' : man.loaded > 0 ? man.firearm : null;
}

/** The nearest warrior whom he can see and reach. */
export function aimOf(state: Flight, man: Man, action: 'fire' | 'throw'): Warrior | undefined {
  const { field } = state.scenario;
  const weapon = weaponFor(man, action);
  if (!weapon || isInRiver(field, man.at)) return undefined;
  const range = rangeOfWeapon(state, weapon);
  const inSight = enemies(state).filter(
    ({ at }) => distance(at, man.at) <= range && canSee(field, man.at, at),
  );
  return nearest(inSight, man.at);
}

function hindrances(
  state: Flight,
  firer: Man | Warrior,
  target: Man | Warrior,
  weapon: Weapon,
): Modifier[] {
  const { field, figures } = state.scenario;
  const isFar = distance(firer.at, target.at) > rangeOfWeapon(state, weapon) / 2;
  const isLow = 'status' in target && target.status === 'grounded';
  const isCovered = isLow || isInRiver(field, target.at) || !!coverAt(field, target.at);
  return modifiers(
    ['Long range', figures.longRange, isFar],
    ['Target in cover', figures.inCover, isCovered],
    ['On the move', figures.onTheMove, firer.hasMoved],
    ['His wounds', figures.eachWound * firer.wounds.length],
    ['A muzzle-loader', figures.oldGun, weapon === 'gun'],
  );
}

function report(
  { state, record, next }: RuleContext,
  [firer, target]: [Man, Warrior] | [Warrior, Man],
  weapon: Weapon,
  isHit: boolean,
): void {
  const isTold = !isHit && !occasion(state, firer, target.id).isRoutine;
  const line = { from: { ...firer.at }, to: { ...target.at } };
  const shot = { target: target.id, weapon, isHit, isTold, ...line };
  record({ type: 'shot', ...placeOf(state, firer), ...shot });
  const cause = weapon === 'spear' || weapon === 'stone' ? weapon : 'shot';
  if (isHit) next({ step: 'wound', who: target.id, cause, by: firer.id });
}

export function chanceToHit(
  state: Flight,
  man: Man,
  target: Warrior,
  weapon: keyof typeof SKILLS,
): Modifier[] {
  const steadied = Math.round((-state.scenario.figures.onTheMove * man.sheet.fireControl) / 100);
  return [
    ability(man, SKILLS[weapon]),
    ...hindrances(state, man, target, weapon),
    ...modifiers(['Fire control', steadied, man.hasMoved]),
  ];
}

export function* fire(context: RuleContext, task: TaskOf<'fire'>): Step {
  const { state } = context;
  const man = fugitive(state, task.man);
  const action = man?.plan?.action;
  if (!man || man.down || (action !== 'fire' && action !== 'throw')) return;
  const [weapon, target] = [weaponFor(man, action), aimOf(state, man, action)];
  if (!weapon || !target) return aside(context, man, 'no-target');
  const parts = chanceToHit(state, man, target, weapon);
  const isHit = yield* passes('shot', parts, occasion(state, man, target.id));
  if (action === 'fire') man[man.carbines > 0 ? 'carbines' : 'loaded']--;
  man.foughtOn = state.turn;
  report(context, [man, target], weapon, isHit);
}

export function* volley(context: RuleContext, task: TaskOf<'volley'>): Step {
  const { state } = context;
  const { field } = state.scenario;
  const warrior = warriorCalled(state, task.warrior);
  const target = warrior?.status === 'up' && fugitive(state, warrior.target);
  if (!warrior || !target) return;
  const apart = distance(warrior.at, target.at);
  const weapon = warrior.gun === 'loaded' ? 'gun' : warrior.spears > 0 && 'spear';
  const isHandToHand = apart <= CONTACT && !isInRiver(field, target.at);
  if (!weapon || isHandToHand || apart > rangeOfWeapon(state, weapon)) return;
  if (!canSee(field, warrior.at, target.at)) return;
  const skill = { name: 'His skill', value: skillOf(state, warrior) };
  const parts = [skill, ...hindrances(state, warrior, target, weapon)];
  // Most miss, so even at a steered man it is only the wound that stops play.
  const isHit = yield* passes('shot', parts, { ...inPassing(state, warrior), about: target.id });
  if (weapon === 'gun') warrior.gun = 'empty';
  else warrior.spears--;
  report(context, [warrior, target], weapon, isHit);
}
