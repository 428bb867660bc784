import {
  type Briefing,
  type Contingent,
  type Factor,
  menOf,
  oddsOf,
  offerOf,
} from '../../../battle';
import type { Army, Town } from '../model/pieces';
import type { World } from '../model/state';
import type { TaskOf } from '../model/tasks';
import { areAtWar, enemiesAt, isAfar, isCapital, standingAt, townOf, warOn } from './lookup';
import { isOnBorder } from './roads';

// Rule book: Attacking; Marches, battles and the end.

export type Side = 'attackers' | 'defenders';

export interface Battle {
  town: Town;
  attackers: Army[];
  defenders: Army[];
  /** The country that is attacked here. */
  defender: string;
  hasGarrison: boolean;
  briefing: Briefing<Side>;
}

/** What the defenders' readiness is worth to men who stand in a town of their own. */
function readinessFactors(
  state: World,
  town: Town,
  country: string,
  isGarrison: boolean,
): Factor[] {
  const war = warOn(state, country);
  if (!war?.readiness || town.owner !== country) return [];
  const isBorder = isOnBorder(state, town.id, war.attacker);
  const applies = {
    ambush: isBorder && (state.turn === war.crossedOn || war.isLate),
    earthworks: isBorder,
    garrisons: isGarrison,
    unprepared: !war.hasCountered,
    prepared: true,
  }[war.readiness];
  return applies ? [{ reason: war.readiness, times: state.scenario.figures[war.readiness] }] : [];
}

/** Undefined if there is nobody to fight. A capital's defenders keep within its walls until it is stormed. */
export function battleAt(state: World, task: TaskOf<'fight'>): Battle | undefined {
  const { attacker, isStorm } = task;
  const { figures } = state.scenario;
  const town = townOf(state, task.town);
  const isWalled = isCapital(state, town);
  if (isWalled && town.owner !== attacker && !isStorm) return undefined;
  const attackers = standingAt(state, town.id).filter(({ country }) => country === attacker);
  const enemies = enemiesAt(state, town.id, attacker);
  const defender = enemies[0]?.country ?? town.holder;
  const defenders = enemies.filter(({ country }) => country === defender);
  const hasGarrison =
    town.holder === defender &&
    areAtWar(state, attacker, defender) &&
    (isStorm || town.garrison > 0);
  if (attackers.length === 0 || (defenders.length === 0 && !hasGarrison)) return undefined;

  const body = (id: string, troops: string, men: number, factors: Factor[]): Contingent => ({
    id,
    troops,
    men,
    guns: 0,
    factors,
  });
  const walls = isStorm ? [{ reason: 'walls', times: figures.walls }] : [];
  const factors =
    isWalled && !isStorm
      ? [{ reason: 'trenches', times: figures.trenches }]
      : readinessFactors(state, town, defender, false);
  const garrison = body(town.id, 'garrison', town.garrison, [
    ...walls,
    ...readinessFactors(state, town, defender, true),
  ]);
  const sides: Briefing<Side>['sides'] = [
    { side: 'attackers', contingents: attackers.map(({ id, men }) => body(id, 'army', men, [])) },
    {
      side: 'defenders',
      contingents: [
        ...defenders.map(({ id, men }) => body(id, 'army', men, factors)),
        ...(hasGarrison ? [garrison] : []),
      ],
    },
  ];
  const isOffered =
    task.isOnTable === true || state.tabletop.unseen || !isAfar(state, attacker, defender);
  const tabletop = isOffered
    ? offerOf(state, menOf(sides[0]) + menOf(sides[1]), task.isOnTable)
    : 'not-offered';
  return {
    town,
    attackers,
    defenders,
    defender,
    hasGarrison,
    briefing: { sides, attacker: 'attackers', odds: oddsOf(sides, figures.leastOdds), tabletop },
  };
}
