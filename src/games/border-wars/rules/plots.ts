import { choose, consult, type Step } from '../../../engine';
import { LEVELS, PREPARATION } from '../model/figures';
import type { War } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import { NOTICES } from '../model/tables';
import type { TaskOf } from '../model/tasks';
import { livingRelations, shiftLevel } from './diplomacy';
import {
  areAtWar,
  armiesOf,
  atCapital,
  isAfar,
  relationOf,
  strengthOf,
  warOn,
  warsOf,
} from './lookup';
import { neighboursOf } from './roads';

// Rule book: Time and diplomacy; Being attacked.
// Until its warning, an attack leaves no event, and no trace in the state outside `plots`.

const IN_SECRET = { square: null, isHidden: true, isRoutine: true };
const HOSTILE_MOODS = ['provocative', 'unfriendly'] as const;

function isFree(state: World, country: string): boolean {
  return (
    warsOf(state, country).length === 0 && !state.plots.some(({ attacker }) => attacker === country)
  );
}

/** There is nothing left for a roll to decide. */
function isDecided(state: World, attacker: string, defender: string): boolean {
  return (
    areAtWar(state, attacker, defender) ||
    state.plots.some((one) => one.attacker === attacker && one.defender === defender)
  );
}

export function* weighAttack(
  { state, next }: RuleContext,
  { attacker, defender }: TaskOf<'intent'>,
): Step {
  const { level } = relationOf(state, attacker, defender);
  if (level < LEVELS.neutral || level === LEVELS.war || isDecided(state, attacker, defender))
    return;
  const mood = HOSTILE_MOODS.find((one) => LEVELS[one] === level) ?? 'neutral';
  const { outcome } = yield* consult(state.scenario.tables[`attack-${mood}`], {
    ...IN_SECRET,
    subject: attacker,
    about: defender,
  });
  if (outcome === 'attack') next({ step: 'plot', attacker, defender, isDeclared: false });
}

/** Neighbours whose level has reached war need no roll: the stronger attacks. */
export function actOnTensions({ state, next }: RuleContext): void {
  if (!state.relations.some(({ level }) => level === LEVELS.war)) return;
  for (const {
    between: [a, b],
    level,
  } of livingRelations(state)) {
    if (level < LEVELS.war || !neighboursOf(state, a).includes(b)) continue;
    const isStronger = strengthOf(armiesOf(state, a)) >= strengthOf(armiesOf(state, b));
    const [attacker, defender] = isStronger ? [a, b] : [b, a];
    // Whether the other is plotting must not change what the player is asked.
    if (isFree(state, attacker)) next({ step: 'plot', attacker, defender, isDeclared: false });
  }
}

export function* plot(
  { state }: RuleContext,
  { attacker, defender, isDeclared }: TaskOf<'plot'>,
): Step {
  const { tables, player } = state.scenario;
  if (isDecided(state, attacker, defender)) return;
  if (attacker === player && !state.isDelegated) {
    const options = [
      { id: 'war', text: 'Let them prepare' },
      { id: 'peace', text: 'Keep the peace' },
    ];
    const asked = { about: defender, ...atCapital(state, player) };
    if ((yield* choose('ministers', options, asked)) === 'peace') {
      const relation = relationOf(state, attacker, defender);
      relation.level = Math.min(relation.level, LEVELS.provocative);
      return;
    }
  }
  const occasion = isDeclared
    ? { ...atCapital(state, defender), about: attacker }
    : { ...IN_SECRET, subject: attacker, about: defender };
  const notice = NOTICES[(yield* consult(tables.warning, occasion)).outcome];
  const crossesOn = state.turn + (isDeclared ? notice : PREPARATION + 1);
  state.plots.push({ attacker, defender, crossesOn, warnsOn: crossesOn - notice });
}

export function beginWar(
  state: World,
  war: Pick<War, 'attacker' | 'defender' | 'crossesOn'>,
): void {
  const { attacker, defender, crossesOn } = war;
  state.wars.push({
    attacker,
    defender,
    crossesOn,
    crossedOn: null,
    isLate: crossesOn < state.turn,
    readiness: null,
    hasCountered: false,
  });
  state.plots = state.plots.filter(
    (one) => ![one.attacker, one.defender].every((id) => id === attacker || id === defender),
  );
  shiftLevel(relationOf(state, attacker, defender), LEVELS.war);
}

/** An attack waits while the attacker is at war, or while another is invading the same country. */
export function giveWarnings({ state, record, next }: RuleContext): void {
  for (const due of state.plots.filter(({ warnsOn }) => warnsOn <= state.turn)) {
    const { attacker, defender, crossesOn, warnsOn } = due;
    if (warsOf(state, attacker).length > 0 || warOn(state, defender)) {
      due.warnsOn++;
      due.crossesOn++;
      continue;
    }
    beginWar(state, due);
    record({
      type: 'warned',
      ...atCapital(state, attacker),
      isAfar: isAfar(state, attacker, defender),
      defender,
      notice: crossesOn - warnsOn,
    });
    next({ step: 'muster', attacker });
  }
}
