import {
  type BattleSide,
  briefingOf,
  figuresFor,
  menOf,
  ratioFor,
  type SkirmishSide,
} from '../../../../battle';
import type { SkirmishOffer } from '../../../../contracts/screen';
import { listed, type Question } from '../../../../engine';
import { type Square, terrainAt } from '../../../../terrain';
import { type Names, standingPlaceAt } from '../..';

/** Wherever troops advance on warriors: to attack them, or into their ambush. */
export function skirmishFor(names: Names, question: Question): SkirmishOffer | undefined {
  const { state } = names;
  const { square } = question;
  const briefing = briefingOf(question);
  if (!briefing || square === null) return undefined;
  const place = standingPlaceAt(state, square);
  const isAdvance = briefing.attacker === 'crown' || briefing.surprise !== undefined;
  if (!isAdvance || (place && place.kind !== 'village')) return undefined;
  if (briefing.sides.some((side) => menOf(side) === 0)) return undefined;

  const ratio = ratioFor(briefing, state.tabletop.ratio);
  const nameOf = (id: string): string =>
    id === place?.id ? `the ${names.labels.warriors} of ${place.name}` : names.ofBody(id);
  const fielded = (side: BattleSide): SkirmishSide => ({
    name: listed([...new Set(side.contingents.map(({ id }) => nameOf(id)))]).slice(0, 200),
    figures: figuresFor(menOf(side), ratio),
    hasCannon: side.contingents.some(({ guns }) => guns > 0),
  });
  const [warriors, troops] = briefing.sides;
  const { ground } = state.scenario;
  return {
    side: troops.side,
    title: titleOf(names, square).slice(0, 200),
    advancing: fielded(troops),
    hidden: fielded(warriors),
    terrain: terrainAt(ground, square),
    hasRoad: ground.roads.some((road) => road.includes(square)),
    hasRiver: ground.rivers.some((river) => river.includes(square)),
    village: place?.name ?? null,
  };
}

export function titleOf(names: Names, square: Square): string {
  return `The fight ${names.where(square)}`;
}
