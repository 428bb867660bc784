import { dailyTables, NOWHERE } from '../../../engine';
import type { Man } from '../model/pieces';
import type { Flight, RuleContext } from '../model/state';
import { type Phase, PHASES, type Task, type TaskOf } from '../model/tasks';
import { settle } from './fates';
import { fleeing, isBlundering, warriorsIn } from './lookup';
import { openMelee } from './melee';
import { openEffects } from './mishaps';
import { note } from './notes';

// Rule book: The turn and its events.

type ManStep = 'pace' | 'move' | 'blunder' | 'act' | 'fire' | 'react' | 'panic';

function eachMan(state: Flight, step: ManStep, test: (man: Man) => boolean = Boolean): Task[] {
  return fleeing(state)
    .filter(test)
    .map(({ id }) => ({ step, man: id }));
}

function eachWarrior(state: Flight, step: 'load' | 'volley'): Task[] {
  return warriorsIn(state)
    .filter(({ gun, target }) => (step === 'load' ? gun === 'empty' : target))
    .map(({ id }) => ({ step, warrior: id }));
}

/** A move is shown when all have made it, and not at all if there was nobody to make one. */
function together(moves: Task[]): Task[] {
  return moves.length > 0 ? [...moves, { step: 'moved' }] : [];
}

const hasAction = ({ plan }: Man): boolean => plan !== null && plan.action !== 'none';

const OPENINGS: Record<Phase, (context: RuleContext) => void> = {
  event: ({ state, next }) => next(...dailyTables(state.scenario), { step: 'event' }),
  effects: openEffects,
  'fugitives-move': ({ state, next }) =>
    next(
      { step: 'marsh', man: 'brickhill' },
      ...eachMan(state, 'pace'),
      { step: 'council' },
      ...together(eachMan(state, 'move')),
    ),
  'zulus-move': ({ state, next }) =>
    next(...together(state.parties.map(({ id }) => ({ step: 'chase', party: id })))),
  'animals-move': ({ state, next }) =>
    next(
      ...together([
        ...state.animals.map(({ id }): Task => ({ step: 'stray', animal: id })),
        ...eachMan(state, 'blunder', isBlundering),
      ]),
    ),
  'fugitives-act': ({ state, next }) => next(...eachMan(state, 'act', hasAction)),
  'zulus-act': ({ state, next }) => next(...eachWarrior(state, 'load')),
  'fugitives-fire': ({ state, next }) => next(...eachMan(state, 'fire', hasAction)),
  'zulus-fire': ({ state, next }) => next(...eachWarrior(state, 'volley')),
  melee: openMelee,
  shock: ({ state, next }) => {
    const hurt = [...fleeing(state), ...warriorsIn(state)].filter(({ shock }) => shock);
    next(...hurt.map(({ id }): Task => ({ step: 'shock', who: id })));
  },
  reaction: ({ state, next }) => {
    const spent = [
      ...fleeing(state).filter(({ mount }) => mount?.isSpent),
      ...state.animals.filter(({ isSpent }) => isSpent),
    ];
    next(
      ...eachMan(state, 'react', ({ down }) => down !== null),
      ...spent.map(({ id }): Task => ({ step: 'rest', who: id })),
    );
  },
  panic: ({ state, next }) => {
    for (const man of state.men) man.isBolting = false;
    next(...eachMan(state, 'panic'));
  },
  morale: ({ next }) => next({ step: 'morale' }),
};

export function openTurn(context: RuleContext): void {
  const { state } = context;
  state.turn++;
  for (const man of state.men) Object.assign(man, { plan: null, hasMoved: false });
  context.record({ type: 'turn', ...NOWHERE });
  openPhase(context, { step: 'phase', phase: 'event' });
}

export function openPhase(context: RuleContext, { phase }: TaskOf<'phase'>): void {
  if (fleeing(context.state).length === 0) return callRoll(context);
  context.state.phase = phase;
  OPENINGS[phase](context);
  const following = PHASES[PHASES.indexOf(phase) + 1];
  context.next(following ? { step: 'phase', phase: following } : { step: 'roll-call' });
}

/** Ends the game if every man is accounted for, or night has fallen. */
export function callRoll(context: RuleContext): void {
  const { state, record, next } = context;
  const left = fleeing(state);
  if (left.length > 0 && state.turn < state.scenario.figures.nightfall) {
    return next({ step: 'turn' });
  }
  for (const man of left) {
    settle(state, man, 'benighted');
    note(context, man, 'benighted');
  }
  const across = state.men.filter(({ fate }) => fate?.is === 'across').length;
  const some = across === 0 ? 'none-across' : 'some-across';
  state.result = across === state.men.length ? 'all-across' : some;
  record({ type: 'end', ...NOWHERE, result: state.result, across });
}
