import { askResult, type BattleSide, menOf, waitsForTable } from '../../../battle';
import { shareOut, type Step } from '../../../engine';
import type { Army } from '../model/pieces';
import type { RuleContext, World } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { destroy, enter, giveOrder, orderOf } from './armies';
import { battleAt, type Side } from './briefing';
import {
  armyOf,
  atTown,
  capitalOf,
  countryOf,
  enemiesAt,
  isAfar,
  isInvading,
  townOf,
} from './lookup';
import { surrender } from './peace';
import { townsNextTo } from './roads';

// Rule book: Marches, battles and the end.

function takeLosses(
  state: World,
  country: string,
  { contingents }: BattleSide,
  lost: number,
): void {
  const shares = shareOut(
    lost,
    contingents.map(({ men }) => men),
  );
  contingents.forEach(({ id }, index) => {
    const army = armyOf(state, id);
    if (army) army.men -= shares[index] ?? 0;
    else townOf(state, id).garrison -= shares[index] ?? 0;
  });
  countryOf(state, country).lost += lost;
}

/** To a town in its own hands, the one that it came from if it can. With none, it surrenders. At its own capital it has the walls. */
function fallBack(context: RuleContext, army: Army, isAttacker: boolean): void {
  const { state } = context;
  if (army.town === capitalOf(state, army.country).id) return;
  const open = townsNextTo(state, army.town).filter(
    ({ id, holder }) =>
      (holder === army.country || (isAttacker && id === army.cameFrom)) &&
      enemiesAt(state, id, army.country).length === 0,
  );
  const refuge = open.find(({ id }) => id === army.cameFrom) ?? open[0];
  if (refuge) enter(state, army, refuge.id);
  else destroy(context, army);
}

function countDefeat(context: RuleContext, army: Army): void {
  const { state } = context;
  if (!state.armies.includes(army)) return;
  if (army.town === capitalOf(state, army.country).id) army.defeats++;
  if (!isInvading(state, army)) return;
  army.defeats++;
  if (army.order.cause === 'player' || army.defeats < state.scenario.figures.defeats) return;
  army.line = [];
  giveOrder(context, army, orderOf(state, 'retreat', null, 'beaten'));
}

export function* fight(context: RuleContext, task: TaskOf<'fight'>): Step {
  const { state, record } = context;
  const battle = battleAt(state, task);
  if (!battle) return;
  const { town, attackers, defenders, defender, briefing } = battle;
  const { attacker, isStorm } = task;
  const { loserLoss, winnerLoss } = state.scenario.figures;
  const countries = { attackers: attacker, defenders: defender };
  const afar = isAfar(state, attacker, defender);
  const isForPlayer = waitsForTable(state, briefing);
  const result = yield* askResult(
    briefing,
    {
      ...atTown(state, attacker, town.id),
      about: defender,
      isForPlayer,
      isRoutine: afar && !isForPlayer,
    },
    (side) => `${countryOf(state, countries[side]).name} wins`,
    isStorm ? 'storm' : undefined,
  );

  const { winner, fallen } = result;
  const smaller = Math.min(...briefing.sides.map(menOf));
  const settle = (
    index: 0 | 1,
  ): { country: string; bodies: string[]; men: number; lost: number } => {
    const side: BattleSide<Side> = briefing.sides[index];
    const percent = winner === null || winner === side.side ? winnerLoss : loserLoss;
    const lost = result.losses[index] ?? Math.floor((smaller * percent) / 100);
    takeLosses(state, countries[side.side], side, lost);
    return {
      country: countries[side.side],
      bodies: side.contingents.map(({ id }) => id),
      men: menOf(side),
      lost,
    };
  };
  record({
    type: 'battle',
    ...atTown(state, town.id, town.id),
    isAfar: afar,
    town: town.id,
    isStorm,
    attackers: settle(0),
    defenders: settle(1),
    winner: winner && countries[winner],
  });
  for (const id of fallen)
    record({ type: 'general-fell', ...atTown(state, id, town.id), isAfar: afar });
  for (const army of [...attackers, ...defenders]) if (army.men === 0) destroy(context, army);
  if (isStorm && winner === 'attackers') return surrender(context, defender, attacker);
  if (isStorm) town.besiegedOn = state.turn;
  const yielding = [
    ...(winner === 'attackers' ? [] : attackers),
    ...(winner === 'defenders' ? [] : defenders),
  ];
  for (const army of yielding.filter(({ men }) => men > 0)) {
    if (!isStorm) fallBack(context, army, attackers.includes(army));
    if (winner !== null) countDefeat(context, army);
  }
}
