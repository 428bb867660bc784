import type { Briefing, Contingent } from '../../../../battle';
import { capitalised, counted, listed, sentence } from '../../../../engine';
import { type Square, type Terrain, terrainAt } from '../../../../terrain';
import type { BriefingSheet } from '../../../../ui/tabletop/briefing-sheet';
import { type Campaign, dateOf, type Names, reworded, standingPlaceAt, termOf } from '../..';
import { marchingToTheGuns } from './marching';

const GROUND: Record<Terrain, string> = {
  clear: 'open country',
  forest: 'forest',
  rough: 'rough, hilly country',
  lake: 'a lake shore',
};

const VOLLEYS: Record<string, number> = { 'one-volley': 1, 'two-volleys': 2 };

export function datelineOf({ scenario, turn }: Campaign): string {
  return `${dateOf(scenario, turn)} · Day ${turn} · ${scenario.title}`;
}

function groundAt({ state, labels }: Names, square: Square): string {
  const { ground } = state.scenario;
  const isOn = (runs: Square[][]): boolean => runs.some((run) => run.includes(square));
  const place = standingPlaceAt(state, square);
  const features = [
    place && `the ${labels[place.kind]}`,
    isOn(ground.roads) && 'a road',
    isOn(ground.rivers) && (isOn(ground.roads) ? 'a ford' : 'a river'),
  ].filter((feature) => typeof feature === 'string');
  const terrain = GROUND[terrainAt(ground, square)];
  return sentence(features.length > 0 ? `${terrain}, with ${listed(features)}` : terrain);
}

function surpriseIn(names: Names, contingents: Contingent[], { surprise }: Briefing): string {
  for (const { id, factors } of contingents) {
    const volleys = factors.map(({ reason }) => VOLLEYS[reason]).find(Boolean);
    if (volleys === undefined) continue;
    const fire = counted(volleys, names.labels.volley);
    return sentence(`an ambush by ${names.ofBody(id)}: ${fire} before the enemy can reply`);
  }
  return surprise === 'seen-first'
    ? `An ambush, but seen first: no free ${names.labels.volley}.`
    : 'None.';
}

export function factsOf(names: Names, briefing: Briefing, square: Square): BriefingSheet['facts'] {
  const { state, labels } = names;
  const contingents = briefing.sides.flatMap((side) => side.contingents);
  const gunners = contingents.filter(({ guns }) => guns > 0).map(({ id }) => names.ofBody(id));
  const guns = gunners.length > 1 ? 'one each with' : 'one, with';
  const [first, second] = briefing.sides.map(({ side }) => termOf(state, side));
  return [
    { name: 'Attacker', lines: [sentence(termOf(state, briefing.attacker))] },
    { name: 'Ground', lines: [groundAt(names, square)] },
    { name: 'Surprise', lines: [surpriseIn(names, contingents, briefing)] },
    {
      name: capitalised(labels.cannon),
      lines: [gunners.length > 0 ? sentence(`${guns} ${listed(gunners)}`) : 'None.'],
    },
    {
      name: reworded(state.scenario, 'Marching to the guns'),
      lines: marchingToTheGuns(names, contingents, square),
    },
    {
      name: 'By the dice',
      lines: [`${briefing.odds}% for ${first}, ${100 - briefing.odds}% for ${second}.`],
    },
  ];
}
