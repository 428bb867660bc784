import {
  consult,
  type Modifier,
  modifiers,
  type Occasion,
  type Step,
  type Table,
} from '../../../engine';
import { coverAt, nearestFirst, sightBetween } from '../../../skirmish';
import type { Point } from '../../../terrain';
import type { Thrown } from '../model/events';
import type { Group, Man } from '../model/pieces';
import type { Ambush, RuleContext } from '../model/state';
import type { Shot } from '../model/tables';
import type { TaskOf } from '../model/tasks';
import { stepLeft } from './goals';
import {
  groupById,
  hasShot,
  isAtObjective,
  isSheltered,
  PARTY,
  placed,
  rangeOf,
  standing,
} from './lookup';
import { cutDown, thinOut } from './losses';

// Rule book: Fire and hand to hand.

export function* throwToHit(
  table: Table<Shot>,
  occasion: Occasion,
  aimed: Modifier[] = [],
): Step<Thrown> {
  const { outcome, note } = yield* consult(table, { isRoutine: true, ...occasion }, aimed);
  return { roll: note.roll, isHit: outcome === 'hit' };
}

function tableFor({ scenario }: Ambush, from: Point, to: Point, isInCover: boolean): Table<Shot> {
  const isOpen = !isInCover && sightBetween(scenario.field, from, to).is === 'clear';
  return scenario.tables[isOpen ? 'fire-open' : 'fire-cover'];
}

/** The objective is prepared ground, and shelters whoever defends it. */
export function isGroupInCover(state: Ambush, { at }: Group): boolean {
  return coverAt(state.scenario.field, at) !== undefined || isAtObjective(state, at);
}

/** Whom a man would fire at from here: the marked group if he can, or else the nearest. */
export function markOf(state: Ambush, at: Point): Group | undefined {
  const seen = nearestFirst(state.groups, at).filter((group) => hasShot(state, at, group));
  return seen.find(({ id }) => id === state.target) ?? seen[0];
}

/** The advancing side's fire, all at once. */
export function* volley(context: RuleContext): Step {
  const { state, record, next } = context;
  const marks = standing(state)
    .filter((man) => stepLeft(state, man) >= 0)
    .map((man) => ({ man, mark: markOf(state, man.at) }));
  const aimed = modifiers(['aimed fire', state.scenario.figures.aim, state.order === 'fire']);
  const volleys = [];
  for (const group of state.groups) {
    const firers = marks.filter(({ mark }) => mark === group).map(({ man }) => man);
    const dice: Thrown[] = [];
    const shots = [];
    for (const { at, hasGun } of firers) {
      const table = tableFor(state, at, group.at, isGroupInCover(state, group));
      for (let die = 0; die < (hasGun ? state.scenario.figures.cannonDice : 1); die++) {
        const thrown = yield* throwToHit(
          table,
          { about: group.id, ...placed(state, PARTY, at) },
          aimed,
        );
        dice.push(thrown);
        shots.push({ from: at, to: group.at, isHit: thrown.isHit });
      }
    }
    if (firers.length > 0) volleys.push({ group, firers: firers.length, dice, shots });
  }

  for (const { group, ...fired } of volleys) {
    const losses = thinOut(state, group, fired.dice);
    record({ type: 'volley', ...placed(state, group.id, group.at), ...fired, ...losses });
    const isOutgunned = fired.firers >= state.scenario.figures.outgunned * losses.left;
    if (losses.killed > 0 || isOutgunned)
      next({ step: 'hidden-reaction', group: group.id, isShocked: false });
  }
}

/** Each die is aimed at a man, the nearest first, and round again if there are more dice than men. */
export function* fireOn(
  context: RuleContext,
  group: Group,
  exposed: Man[],
  volleyNumber = 0,
): Step {
  const { state, record } = context;
  const { hasCannon } = group;
  const occasion = placed(state, group.id, group.at);
  const marks = nearestFirst(exposed, group.at);
  const dice: Thrown[] = [];
  const shots = [];
  const hit = new Set<Man>();
  for (let die = 0; die < (hasCannon ? state.scenario.figures.cannonDice : group.figures); die++) {
    const man = marks[die % marks.length];
    if (!man) return;
    const table = tableFor(state, group.at, man.at, isSheltered(state, man));
    const thrown = yield* throwToHit(table, { about: man.id, ...occasion });
    dice.push(thrown);
    shots.push({ from: group.at, to: man.at, isHit: thrown.isHit });
    if (thrown.isHit) hit.add(man);
  }
  const fallen = [...hit].map(({ id }) => id);
  const fired = { volley: volleyNumber, hasCannon, dice, shots, fallen };
  record({ type: 'hidden-volley', ...occasion, ...fired });
  cutDown(context, [...hit]);
}

/** Ambushers chose their ground: nothing blocks their sight, though it may count as cover. */
export function* freeVolley(context: RuleContext, task: TaskOf<'free-volley'>): Step {
  const { state } = context;
  const { musket, overshoot } = state.scenario.figures;
  const group = groupById(state, task.group);
  if (!group) return;
  const exposed = standing(state).filter(({ at }) => rangeOf(group, at) <= musket + overshoot);
  yield* fireOn(context, group, exposed, task.volley);
}
