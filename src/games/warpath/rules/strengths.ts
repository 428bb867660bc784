import { type Briefing, type Contingent, type Factor, oddsOf } from '../../../battle/odds';
import { menOf } from '../../../battle/result';
import { offerOf } from '../../../battle/tabletop';
import { type Square, terrainAt } from '../../../terrain/ground';
import type { Body, Side } from '../pieces';
import type { Campaign } from '../state';
import type { TaskOf } from '../tasks';
import { forcesAt, isPlace, sideOf, standingPlaceAt } from './lookup';
import { troopsOf } from './muster';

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
  const walls = place && sideOf(place) === sideOf(body) ? place.kind : undefined;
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
