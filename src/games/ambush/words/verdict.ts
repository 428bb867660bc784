import { counted } from '../../../engine';
import type { Ending } from '../model/events';
import type { Ambush } from '../model/state';
import { isBeside, standing } from '../rules/lookup';

export function nameOfTurn(state: Ambush, turn: number): string {
  if (isBeside(state)) return turn === 0 ? 'Nothing tested' : `Test ${turn}`;
  if (turn === 0) return 'Forming up';
  // A house rule can change the daylight, so only the move in hand is measured against it.
  const { daylight } = state.scenario.figures;
  const isInHand = turn === state.turn && state.result === null && turn <= daylight;
  return isInHand ? `Move ${turn} of ${daylight}` : `Move ${turn}`;
}

export function headlineOf({ result, scenario }: Ambush): string | null {
  if (result === 'advancing' || result === 'hidden') return `Victory for ${scenario[result].name}`;
  return result && (result === 'draw' ? 'A drawn fight' : 'The game is finished');
}

export function groundsOf(state: Ambush, ending: Ending): string {
  const { advancing, hidden, objective } = state.scenario;
  const grounds: Record<Ending, string> = {
    taken: `The advance has reached ${objective.name} unbroken, with ${standing(state).length} of ${advancing.name} still standing.`,
    cleared: `The last of ${hidden.name} has fallen or gone, and the way to ${objective.name} is open.`,
    broken: `The advance of ${advancing.name} on ${objective.name} has ended in flight.`,
    destroyed: `The last of ${advancing.name} has fallen, short of ${objective.name}.`,
    nightfall: `Night has fallen on ${advancing.name}, with ${objective.name} not taken.`,
    closed: `Play ends with ${counted(state.tested.length, 'piece')} of cover tested and ${counted(state.hidden.found, 'figure')} found.`,
  };
  return grounds[ending];
}

export function summarise(state: Ambush): string[] {
  const { advancing, hidden } = state.scenario;
  const { found, fallen, fled } = state.hidden;
  const cover = `Cover tested: ${state.tested.length}. Figures of ${hidden.name} found: ${found}.`;
  const sides = [
    `Figures of ${advancing.name} standing: ${standing(state).length} of ${state.men.length}.`,
    `Figures of ${hidden.name} fallen: ${fallen}. Fled: ${fled}.`,
  ];
  return [
    ...(state.ending ? [groundsOf(state, state.ending)] : []),
    cover,
    ...(isBeside(state) ? [] : sides),
  ];
}
