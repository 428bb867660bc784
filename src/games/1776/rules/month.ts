import { askTally, capitalised, choose, dailyTables, NOWHERE, type Step } from '../../../engine';
import { AREAS, locationsIn, placeName } from '../model/chart';
import { LAST_TURN, monthOf } from '../model/figures';
import type { Force } from '../model/pieces';
import type { RuleContext, War } from '../model/state';
import { PHASES, type Task, type TaskOf } from '../model/tasks';
import {
  countOf,
  type Kind,
  plus,
  strengthOf,
  UNIT_NAMES,
  type Units,
  unitsBy,
} from '../model/units';
import { takeUnguarded } from './captures';
import { form, instruct } from './forces';
import { armyIn, concerning, foeOf, forcesOf, isOnChart } from './lookup';
import { standInReinforcements } from './stand-in';

// Rule book: The month.

const LEVIED: Kind[] = ['CA', 'RM', 'FR', 'RMd', 'S', 'A'];

export function* setUp({ state, record }: RuleContext): Step {
  if (!state.hasStandIn)
    yield* choose('set-up', [{ id: 'done', text: 'The board is set up' }], NOWHERE);
  record({ type: 'began', ...NOWHERE });
}

export function openMonth({ state, next }: RuleContext): void {
  const { winterFrom, winterMonths, reinforceEvery } = state.scenario.figures;
  state.turn++;
  state.phase = 'scouting';
  state.isWinter = (monthOf(state.turn) - winterFrom + 12) % 12 < winterMonths;
  state.lastRaids = state.raids;
  state.raids = [];
  for (const force of state.forces) Object.assign(force, { isByBateau: false, isAttacking: false });
  const isLevied = state.turn > 1 && (state.turn - 1) % reinforceEvery === 0;
  next(
    ...dailyTables(state.scenario),
    ...(isLevied ? [{ step: 'reinforcements' } as const] : []),
    ...PHASES.map((phase): Task => ({ step: 'phase', phase })),
    { step: 'chores' },
    { step: state.turn < LAST_TURN ? 'month' : 'end' },
  );
}

function tasksOf(state: War, phase: War['phase']): Task[] {
  const americans = forcesOf(state, 'american');
  const each = (step: Extract<Task, { force: string }>['step'], forces: Force[]): Task[] =>
    forces.map(({ id }) => ({ step, force: id }) as Task);
  const charted = (role: Force['role']): Force[] =>
    americans.filter((force) => force.role === role && isOnChart(force));
  switch (phase) {
    case 'scouting':
      return [{ step: 'scouting', tried: [] }];
    case 'british-movement':
      return [{ step: 'british-move' }, { step: 'small-forces' }];
    case 'british-combat':
      return each(
        'british-attack',
        americans.filter((force) => foeOf(state, force)),
      );
    case 'contact':
      return [{ step: 'reach' }, ...each('contact', charted('army'))];
    case 'off-board':
      return [
        { step: 'reach' },
        ...each('chart-move', charted('army')),
        ...each('follow', charted('detachment')),
      ];
    case 'american-movement':
      return [
        { step: 'reach' },
        ...each(
          'board-move',
          // Those that have chosen a battle go first, before another can take them in.
          americans
            .filter((force) => !isOnChart(force))
            .toSorted((a, b) => Number(b.isAttacking) - Number(a.isAttacking)),
        ),
      ];
    default:
      return americans
        .filter(({ isAttacking }) => isAttacking)
        .map(({ id }) => ({ step: 'round', force: id, round: 1 }));
  }
}

export function openPhase(context: RuleContext, { phase }: TaskOf<'phase'>): void {
  const { state, next } = context;
  state.phase = phase;
  // A scenario may begin with Americans on an empty fort.
  takeUnguarded(context);
  next(...tasksOf(state, phase));
}

export function endBritishMovement({ state, next }: RuleContext): void {
  next(
    ...forcesOf(state, 'british')
      .filter(({ isInField }) => isInField)
      .map(({ id }): Task => ({ step: 'small-force', force: id })),
  );
}

function* askLevies(state: War): Step<Units[]> {
  const options = [
    { id: 'none', text: 'None this month' },
    { id: 'some', text: 'Enter reinforcements' },
  ];
  if ((yield* choose('any-reinforcements', options, NOWHERE)) === 'none') return [];
  const entries = AREAS.flatMap((area) =>
    LEVIED.map((kind) => ({
      id: `${area}-${kind}`,
      label: capitalised(UNIT_NAMES[kind][1]),
      heading: placeName(area),
      most: 99,
      usual: 0,
    })),
  );
  const leviesIn = (counts: Record<string, number>): Units[] =>
    AREAS.map((area) => unitsBy((kind) => counts[`${area}-${kind}`] ?? 0));
  const faultIn = (counts: Record<string, number>): string | undefined => {
    const levies = leviesIn(counts).map((units) => countOf(units) > 0 && strengthOf(units) === 0);
    const bare = AREAS.find((area, index) => levies[index] && !armyIn(state, area));
    return bare && `${placeName(bare)} has no army to take supply or artillery. Add some troops.`;
  };
  return leviesIn(yield* askTally({ id: 'reinforcements', entries, faultIn }, NOWHERE));
}

/** They join their area's army, or form one in its lowest location. Stores alone form none. */
export function* reinforce(context: RuleContext): Step {
  const { state, record } = context;
  const levies = state.hasStandIn ? yield* standInReinforcements(context) : yield* askLevies(state);
  AREAS.forEach((area, index) => {
    const units = levies[index] ?? {};
    const standing = armyIn(state, area);
    if (standing ? countOf(units) === 0 : strengthOf(units) === 0) return;
    const army = standing ?? form(state, 'army', locationsIn(area)[0]?.id ?? area, {});
    army.units = plus(army.units, units);
    state.ledger.american.raised += strengthOf(units);
    record({ type: 'reinforced', ...concerning(army), units });
    if (!isOnChart(army)) instruct(context, 'add', army, units);
  });
}

/** The month does not turn until the board has caught up. */
export function* awaitChores({ state }: RuleContext): Step {
  if (state.chores.length > 0 && !state.hasStandIn)
    yield* choose('chores', [{ id: 'done', text: 'Done on the board' }], NOWHERE);
  state.chores = [];
}

export function endWar({ state, record }: RuleContext): void {
  state.result = 'ended';
  record({ type: 'end', ...NOWHERE, result: 'ended' });
}
