import {
  type Briefing,
  type Contingent,
  type Factor,
  menOf,
  oddsOf,
  offerOf,
} from '../../../../battle';
import { type Square, terrainAt } from '../../../../terrain';
import type { Body, Side } from '../../model/pieces';
import type { Campaign } from '../../model/state';
import type { TaskOf } from '../../model/tasks';
import { forcesAt, isPlace, standingPlaceAt } from '../frontier/lookup';
import { areEnemies, sideOf } from '../frontier/sides';
import { troopsOf } from '../orders/muster';

// Rule book: Fights.

type Clash = Omit<TaskOf<'fight'>, 'step'>;

/** All of a side in the square fight together, the garrison first. */
export function combatants(state: Campaign, square: Square, side: Side): Body[] {
  const place = standingPlaceAt(state, square);
  const forces = forcesAt(state, square, side);
  return place && sideOf(place) === side ? [place, ...forces] : forces;
}

function factorsFor(state: Campaign, clash: Clash, body: Body, troops: string): Factor[] {
  const { figures, ground } = state.scenario;
  const place = standingPlaceAt(state, clash.square);
  const walls = place && !areEnemies(place, body) ? place.kind : undefined;
  const terrain = terrainAt(ground, clash.square);
  const factors: Factor[] = [];

  const isMilitia = troops === 'militia' || troops === 'refugees';
  if (isMilitia && !(walls === 'settlement' && place?.siege?.forewarned)) {
    factors.push({ reason: 'militia', times: figures.militiaWorth });
  }
  if (walls === 'fort' || walls === 'village') {
    factors.push({
      reason: walls,
      times: walls === 'fort' ? figures.fortWorth : figures.villageWorth,
    });
  } else if (troops === 'warriors' && terrain !== 'clear') {
    factors.push({ reason: terrain, times: figures.coverWorth });
  }
  if (body.id === clash.ambusher && clash.surprise && clash.surprise !== 'seen-first') {
    const worth = clash.surprise === 'one-volley' ? 'oneVolleyWorth' : 'twoVolleysWorth';
    factors.push({ reason: clash.surprise, times: figures[worth] });
  }
  return factors;
}

function contingentsOf(state: Campaign, clash: Clash, body: Body): Contingent[] {
  const contingent = (troops: string, men: number, guns: number): Contingent => ({
    id: body.id,
    troops,
    men,
    guns,
    factors: factorsFor(state, clash, body, troops),
  });
  const guns = body.cannon ? state.scenario.figures.cannonMen : 0;
  const own = contingent(troopsOf(body), body.strength, guns);
  const sheltersRefugees = isPlace(body) && body.refugees > 0;
  return sheltersRefugees ? [own, contingent('refugees', body.refugees, 0)] : [own];
}

export function briefFight(state: Campaign, clash: Clash): Briefing<Side> {
  const muster = (side: Side): Briefing<Side>['sides'][number] => {
    const contingents: Contingent[] = [];
    for (const body of combatants(state, clash.square, side)) {
      contingents.push(...contingentsOf(state, clash, body));
    }
    return { side, contingents };
  };
  const sides: Briefing<Side>['sides'] = [muster('nations'), muster('crown')];
  return {
    sides,
    tabletop: offerOf(state, menOf(sides[0]) + menOf(sides[1]), clash.isOnTable),
    attacker: clash.attacker,
    ...(clash.surprise && { surprise: clash.surprise }),
    odds: oddsOf(sides, state.scenario.figures.leastOdds),
  };
}
